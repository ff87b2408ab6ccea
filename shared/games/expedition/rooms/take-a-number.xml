<!-- Lowest unique bid: the lowest ticket that only one person took is served, and higher ones pay more. -->
<room title="Take a Number" tags="clockwork, court, queue" picture="hourglass">
  <intro>
    The Royal Patent Engine grants one patent a day. It calls the numbers from the lowest, skipping
    any that match. Invent something, or you will all be filed away. The longer you have waited, the
    more it pays. Matching tickets are stapled together.
  </intro>

  <choice id="one" label="Take ticket 1" hint="2 gold, if you are called and can invent. Two 1s are stapled" ghosts="true"/>
  <choice id="two" label="Take ticket 2" hint="4 gold, if you are called and can invent. Two 2s are stapled" ghosts="true"/>
  <choice id="three" label="Take ticket 3" hint="7 gold, if you are called and can invent. Two 3s are stapled" ghosts="true"/>
  <choice id="tout" label="Buy ticket 0 from a goblin, for 2 gold" hint="Wins with no invention. If he sold two, they are stapled">
    <if stat="gold" atLeast="2"/>
  </choice>
  <choice id="barge" label="Push to the front" hint="Strength wins 5 gold, or bruises. If two push, it shuts on all"/>

  <resolution outcome="success">
    <if chose="barge" exactly="1"/>
    <roll who="barge" trait="strength" dc="16"/>
    <text>
      {roller} goes through the queue like a plough. The Engine has never seen pushing in before,
      and grants a patent on it.
    </text>
    <change who="roller" stat="gold" by="5"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="barge" atLeast="2"/>
    <text>
      {barge} reach the window together, and stick. Down comes the shutter, on every finger in the
      room.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
  <resolution>
    <if chose="barge"/>
    <text>{barge} pushes. The queue pushes back, with umbrellas.</text>
    <change who="barge" stat="health" by="-3"/>
  </resolution>
  <resolution>
    <if chose="one" atLeast="2"/>
    <text>{one} each have the brilliant idea of ticket 1, and are stapled together.</text>
    <change who="one" stat="health" by="-1"/>
  </resolution>
  <resolution>
    <if chose="two" atLeast="2"/>
    <text>{two} cunningly avoid ticket 1. Ker-chunk, goes the stapler.</text>
    <change who="two" stat="health" by="-1"/>
  </resolution>
  <resolution>
    <if chose="three" atLeast="2"/>
    <text>Who else would take ticket 3? {three} find out, at the stapler.</text>
    <change who="three" stat="health" by="-1"/>
  </resolution>
  <resolution>
    <if chose="tout" atLeast="2"/>
    <text>
      {tout} each hold the only ticket 0 in the world. The goblin has gone, with the money. The
      stapler has not.
    </text>
    <change who="tout" stat="health" by="-2"/>
    <change who="tout" stat="gold" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="tout" exactly="1"/>
    <text>
      {tout} pays the goblin. There is no ticket 0. The Engine thinks about this until it smokes,
      then opens every door in the building and has a lie-down.
    </text>
    <change who="tout" stat="gold" by="-2"/>
  </resolution>
  <resolution id="stick" outcome="success">
    <if chose="one" exactly="1"/>
    <roll who="one" trait="intelligence" dc="9"/>
    <text>
      “Number 1.” {one} has had no time to think, and invents the stick. It turns out that nobody
      has registered it, so the Engine pays.
    </text>
    <change who="one" stat="gold" by="2"/>
  </resolution>
  <resolution>
    <if chose="one" exactly="1"/>
    <if told="stick" not="true"/>
    <text>
      “Number 1.” {one} panics, and invents the wheel. The Engine points to several of its own.
    </text>
  </resolution>
  <resolution id="sock" outcome="success">
    <if chose="two" exactly="1"/>
    <roll who="two" trait="intelligence" dc="9"/>
    <text>
      “Number 2.” {two} invents a sock with a hole at both ends, for people in a hurry. Granted, and
      paid for.
    </text>
    <change who="two" stat="gold" by="4"/>
  </resolution>
  <resolution>
    <if chose="two" exactly="1"/>
    <if told="sock" not="true"/>
    <text>“Number 2.” {two} invents a waterproof teabag. Refused.</text>
  </resolution>
  <resolution id="window" outcome="success">
    <if chose="three" exactly="1"/>
    <roll who="three" trait="intelligence" dc="9"/>
    <text>
      “Number 3.” {three} has had all afternoon, and invents a second window, so that the queue
      would move. The Engine pays to have it hushed up.
    </text>
    <change who="three" stat="gold" by="7"/>
    <award who="three" quirk="Patent Pending"/>
  </resolution>
  <resolution>
    <if chose="three" exactly="1"/>
    <if told="window" not="true"/>
    <text>“Number 3.” {three} has had a wonderful idea all afternoon, and now it has gone.</text>
  </resolution>
  <resolution outcome="failure">
    <text>
      The day ends with nothing invented. The Engine tidies the waiting room, and files you all
      under Miscellaneous. It is a shallow drawer.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
</room>
