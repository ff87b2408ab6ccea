<!-- A bluff: the wolf tests only the first claim, so a liar needs an honest friend to speak sooner. -->
<room title="Any Woodcutters Here" tags="forest, wolf, bluff" picture="wolf">
  <intro>
    A wolf in a nightcap asks whether any of you are woodcutters. He pays woodcutters to go away,
    and eats everybody else. He only ever tests the first to speak up. There is a real axe nearby,
    deep in a thorn bush.
  </intro>

  <choice id="axe" label="Fetch the axe, then say you are" hint="The thorns hurt. So may the wolf, if a fibber speaks first"/>
  <choice id="bluff" label="Say you are, with a stick behind your back" hint="Good gold if an axe speaks first. If not, talk or be bitten" ghosts="true"/>
  <choice id="snitch" label="Whisper that the first one is fibbing" hint="Paid if it gets him a meal. Bitten if not" ghosts="true"/>
  <choice id="gran" label="Climb into his bed and be a grandmother" hint="He has gone off grandmothers. A nibble, unless he is convinced">
    <if stat="cowardice" atLeast="2"/>
  </choice>

  <resolution>
    <if chose="gran"/>
    <text>
      {gran} {gran|pulls|pull} the quilt up and {gran|asks|ask} for cocoa. The wolf has been through
      all this before, and backs away.
    </text>
    <change who="gran" stat="cowardice" by="1"/>
  </resolution>
  <resolution>
    <if chose="axe"/>
    <text>{axe} {axe|comes|come} out of the thorn bush with the axe, and much of the bush.</text>
    <change who="axe" stat="health" by="-2"/>
  </resolution>
  <resolution>
    <if chose="axe" before="bluff"/>
    <if chose="snitch"/>
    <text>
      “Fibbing,” {snitch|whispers|whisper} {snitch}. The wolf bets a tail on it, loses, and takes it
      out on his sources.
    </text>
    <change who="snitch" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="axe" before="bluff"/>
    <text>
      The wolf tests {first:axe}, and is shown a real axe from very close. He pays every woodcutter
      present, including any holding sticks.
    </text>
    <change who="axe" stat="gold" by="2"/>
    <change who="bluff" stat="gold" by="4"/>
  </resolution>
  <resolution outcome="failure">
    <if who="bluff" stat="health" atMost="0" every="true"/>
    <if chose="snitch"/>
    <text>
      “That's a stick,” {snitch|says|say} {snitch}. But there is no meat on {bluff}, so the wolf
      makes do with everybody else.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="bluff"/>
    <if chose="snitch"/>
    <text>
      {first:bluff} speaks first. “That's a stick,” {snitch|says|say} {snitch}. The wolf tips for
      the information, and starts on the woodcutters, with any grandmother for pudding.
    </text>
    <change who="bluff" stat="health" by="-5"/>
    <change who="axe" stat="health" by="-2"/>
    <change who="snitch" stat="gold" by="4"/>
    <change who="gran" stat="health" by="-2"/>
    <award who="snitch" quirk="Friend of the Wolf"/>
  </resolution>
  <resolution outcome="success">
    <if chose="bluff"/>
    <roll who="first:bluff" trait="charisma" dc="13"/>
    <text>
      {roller} speaks first, and talks about timber for so long that the wolf pays every woodcutter
      just to make it stop.
    </text>
    <change who="bluff" stat="gold" by="4"/>
    <change who="axe" stat="gold" by="2"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="bluff"/>
    <text>
      {first:bluff} speaks first, and is asked to fell a small birch. The stick breaks. After that
      the wolf bites every woodcutter, real or not, and anything under the quilt.
    </text>
    <change who="bluff" stat="health" by="-5"/>
    <change who="axe" stat="health" by="-2"/>
    <change who="gran" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      There is not a woodcutter among you, real or otherwise. “What a nice change,” says the wolf,
      and tucks in. Even grandmothers get a nibble.
    </text>
    <change who="snitch" stat="health" by="-4"/>
    <change who="gran" stat="health" by="-2"/>
  </resolution>
</room>
