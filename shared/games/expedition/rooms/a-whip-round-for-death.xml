<!-- A race not to be meanest: giving alike is cheap, and one generous friend shows everybody up. -->
<room title="A Whip-Round for Death" tags="crypt, undead, money" picture="reaper">
  <intro>
    Death is retiring, and an envelope is going round. He does not want a fuss. He has time for one
    last job, and it will be whoever gave least, unless you all gave the same. He is hoping for a
    clock, which costs two gold. He can tell a lot from a rattle.
  </intro>

  <choice id="sign" label="Just sign the card" hint="Free. Nobody can give less than that"/>
  <choice id="one" label="Put in a coin" hint="Two coins buy the clock. You may still have given least" ghosts="true">
    <if stat="gold" atLeast="1"/>
  </choice>
  <choice id="three" label="Put in 3 gold, loudly" hint="Shows up whoever gave less. Mind that nobody pockets it" ghosts="true">
    <if stat="gold" atLeast="3"/>
  </choice>
  <choice id="dip" label="Make change from the envelope" hint="Take 4 gold, and there is no clock. Or be his last job">
    <if trait="dexterity" atLeast="13"/>
  </choice>
  <choice id="hide" label="Be in the cupboard when it comes round" hint="Cowardly. It is an iron maiden, but you are not counted"/>

  <resolution>
    <if chose="hide"/>
    <text>{hide} {hide|steps|step} into a cupboard, and {hide|finds|find} that it has spikes.</text>
    <change who="hide" stat="health" by="-3"/>
    <change who="hide" stat="cowardice" by="1"/>
  </resolution>
  <resolution>
    <if chose="one"/>
    <text>{one} {one|puts|put} in a coin.</text>
    <change who="one" stat="gold" by="-1"/>
  </resolution>
  <resolution>
    <if chose="three"/>
    <text>{three} {three|drops|drop} in three gold, one at a time, from a height.</text>
    <change who="three" stat="gold" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="dip"/>
    <roll who="dip" trait="dexterity" dc="12"/>
    <text>
      {dip} {dip|makes|make} change. Death opens the envelope, and finds a button. “It is the
      thought that counts,” he says, and has one about everybody who did not profit.
    </text>
    <change who="dip" stat="gold" by="4"/>
    <change who="not:dip" stat="health" by="-3"/>
    <award who="dip" quirk="Short-Changed Death"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="dip"/>
    <text>
      There is already a hand in the envelope. It is very thin, and it closes on {dip}. It casts a
      chill over the whole party.
    </text>
    <change who="dip" stat="health" by="-6"/>
    <change who="not:dip" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="three"/>
    <if chose="sign one" not="true"/>
    <text>
      It runs to a clock and a deckchair. Death is so touched that he forgets the job, and shakes
      hands all round. It is only a small chill.
    </text>
    <change who="party" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="one" atLeast="2"/>
    <if chose="sign three" not="true"/>
    <text>
      A coin each, and a small clock. Death has only ever had the kind with sand. He shakes hands
      all round, and it is only a small chill.
    </text>
    <change who="party" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="sign"/>
    <if chose="three"/>
    <text>
      Death admires his clock. Then he reads the card. “‘All the best’,” he says to {sign}, and gets
      the scythe out of its box.
    </text>
    <change who="sign" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="sign"/>
    <if chose="one" atLeast="2"/>
    <text>
      It is just enough for a clock. Death sets the alarm, looks at {sign}, and waits for it to
      ring.
    </text>
    <change who="sign" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="one"/>
    <if chose="three"/>
    <text>
      Death thanks {three} for the clock. He thanks {one} for the coin, holding it up so that
      everyone can see, and takes one last swing for old times' sake.
    </text>
    <change who="one" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      There is not enough for a clock. Death says that it is quite all right, and that on reflection
      he will stay on. He starts at once.
    </text>
    <change who="sign" stat="health" by="-4"/>
    <change who="one" stat="health" by="-2"/>
  </resolution>
</room>
