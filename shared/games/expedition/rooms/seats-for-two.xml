<!-- Too few lifeboat seats: they go by order, and the boat is no use with fewer than two. -->
<room title="Seats for Two" tags="sea, wreck" picture="boat">
  <intro>
    The ship has met a rock, and they are getting on badly. The lifeboat has two seats and two oars.
    Two rowers could come back for the rest. There is also a wardrobe, which looks as if it might
    float.
  </intro>

  <choice id="seat" label="Run for the lifeboat" hint="It needs exactly two. Three wreck it, and the last suffers most" ghosts="true"/>
  <choice id="swim" label="Swim for help" hint="Constitution may fetch help. Cold, but easier in company"/>
  <choice id="chest" label="Put to sea in the wardrobe" hint="Gold for one, a ducking for two. You still need rescuing" ghosts="true"/>
  <choice id="salute" label="Go down with the ship, saluting" hint="It comes with the hat. Bitterly cold, but nothing worse">
    <if quirk="Captain, Technically"/>
  </choice>

  <resolution>
    <if chose="salute"/>
    <text>
      {salute} {salute|goes|go} down with the ship, as far as the waist, which turns blue. The ship
      has landed on a sandbank. It still looks magnificent.
    </text>
    <change who="salute" trait="charisma" by="1"/>
    <change who="salute" stat="health" by="-2"/>
  </resolution>
  <resolution>
    <if who="seat" quirk="Captain, Technically"/>
    <text>The captain's hat is seen heading for the lifeboat at speed, with {found} under it.</text>
    <change who="found" stat="cowardice" by="2"/>
  </resolution>
  <resolution>
    <if chose="chest" exactly="1"/>
    <text>{chest} drifts off in the wardrobe, going through the pockets.</text>
    <change who="chest" stat="gold" by="3"/>
  </resolution>
  <resolution>
    <if chose="chest" atLeast="2"/>
    <text>{chest} meet inside the wardrobe. It rolls over, doors down.</text>
    <change who="chest" stat="health" by="-2"/>
  </resolution>
  <resolution>
    <if chose="swim"/>
    <if chose="seat" atLeast="2"/>
    <text>
      {swim} {swim|sets|set} off to swim for help, and {swim|gets|get} as far as the first
      jellyfish.
    </text>
  </resolution>
  <resolution>
    <if chose="seat" atLeast="3"/>
    <text>
      {seat} discuss the two seats, using the oars. {last:seat} is last aboard, and loses.
    </text>
    <change who="last:seat" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="seat" atLeast="3"/>
    <text>
      By the end of the discussion the lifeboat is in halves. It is a long, cold way to the beach.
    </text>
    <change who="not:salute" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="seat" exactly="2"/>
    <text>
      {seat} take an oar each, and go back for anybody still bobbing. They will be mentioning it for
      years.
    </text>
  </resolution>
  <resolution>
    <if chose="seat" exactly="1"/>
    <text>{seat} rows with one oar, and waves to the wreck every time it comes round.</text>
  </resolution>
  <resolution id="swum" outcome="success">
    <roll who="swim" trait="constitution" dc="10"/>
    <text>
      {swim} {swim|swims|swim} two freezing miles and {swim|comes|come} back with a herring boat.
      You travel as herring.
    </text>
    <change who="swim" stat="health" by="-1"/>
  </resolution>
  <resolution>
    <if chose="swim"/>
    <if told="swum" not="true"/>
    <text>
      {swim} {swim|strikes|strike} out for help, and {swim|is|are} handed back by the next wave.
    </text>
  </resolution>
  <resolution outcome="failure">
    <if chose="seat" exactly="1"/>
    <text>No help comes. You all wash ashore on Thursday, by way of the rocks.</text>
    <change who="not:salute" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      The lifeboat floats away, empty and perfectly dry. You get ashore by being thrown at it,
      repeatedly.
    </text>
    <change who="not:salute" stat="health" by="-4"/>
  </resolution>
</room>
