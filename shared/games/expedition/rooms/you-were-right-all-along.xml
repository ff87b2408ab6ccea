<!-- A division of labour: the pleasant job is useful too, but only if a friend takes the dull one. -->
<room title="You Were Right All Along" tags="sea, music, boat" picture="lyre">
  <intro>
    The sirens have given up love songs. They now sing “You Were Right All Along”, with your name in
    it. The last verse gives the way through the rocks, but no listener has ever stayed in the boat
    that long unless a friend had their belt. Rowers can only guess, and heave.
  </intro>

  <choice id="listen" label="Listen. It is about time somebody said it" hint="If your belt holds, a pinch and some Charisma. If not, all swim"/>
  <choice id="hold" label="Hold on to a listener's belt" hint="A strain. Two listeners are too many for one pair of hands" ghosts="true"/>
  <choice id="row" label="Wax your ears and row" hint="Blisters. If nobody listens, it is all down to Strength" ghosts="true"/>
  <choice id="fault" label="Shout that it was all your fault" hint="You have worn the hat. Mean it, or they will sing it back">
    <if stat="blame" atLeast="1"/>
  </choice>

  <resolution outcome="success">
    <if chose="fault"/>
    <roll who="fault" trait="wisdom" dc="13"/>
    <text>
      “No, I was wrong,” calls {roller}, “and I have learned from it.” The sirens have nothing in
      that key. They point out the channel, just to be rid of you.
    </text>
  </resolution>
  <resolution>
    <if chose="fault"/>
    <text>
      {fault} {fault|takes|take} the blame. The sirens agree, in four parts, and throw a rock.
    </text>
    <change who="fault" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="listen" exactly="1"/>
    <if chose="hold"/>
    <roll who="hold" trait="strength" dc="9"/>
    <text>
      “And they should have listened to you about the map,” sing the sirens. {listen} weeps, and
      kicks, but {hold} {hold|hangs|hang} on until the last verse. It is left at the big rock.
    </text>
    <change who="hold" stat="health" by="-2"/>
    <change who="row" stat="health" by="-1"/>
    <change who="listen" stat="health" by="-1"/>
    <change who="listen" trait="charisma" by="1"/>
    <award who="listen" quirk="Right All Along"/>
  </resolution>
  <resolution outcome="success">
    <if chose="listen" exactly="2"/>
    <if chose="hold" exactly="2"/>
    <text>
      {listen} were both right all along, even when they disagreed. {hold} hang on, and will be
      hearing about it for years.
    </text>
    <change who="hold" stat="health" by="-2"/>
    <change who="listen" trait="charisma" by="1"/>
    <award who="listen" quirk="Right All Along"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="listen"/>
    <text>
      “At last!” {listen|cries|cry} {listen}, and {listen|goes|go} over the side to hear more. The
      boat follows, upside down. Close to, the sirens are mostly teeth.
    </text>
    <change who="listen" stat="health" by="-4"/>
    <change who="not:listen" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="row"/>
    <roll who="row" trait="strength" dc="13"/>
    <text>
      {row} {row|rows|row} straight at the rocks, so hard that the boat skips. Nobody was right, but
      it worked.
    </text>
    <change who="row" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="row"/>
    <text>
      {row} {row|rows|row} firmly into the biggest rock. The sirens move on to “I Told You So”.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      Nobody is rowing. The boat finds the rocks by itself, and feels that it was right all along.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
</room>
