<!-- A decoy, whose suffering helps only if somebody uses the chance for the gate and not for loot. -->
<room title="Something with Arms" tags="sea, monster" picture="squid">
  <intro>
    Between you and the sea gate lies something with nine arms and one eye. It can only look at one
    thing at a time. Its nest is full of dead men's purses, and the gate takes a moment to open.
  </intro>

  <choice id="bait" label="Splash about, looking delicious" hint="Hurts if someone runs for the gate. Far more if not"/>
  <choice id="dash" label="Run for the gate" hint="Gets everyone out, if there is a decoy. If not, a long shot" ghosts="true"/>
  <choice id="loot" label="Rob the nest" hint="Pays if there is a decoy. Hurts if nobody gets you out" ghosts="true"/>
  <choice id="knot" label="Tie its arms in a bow" hint="Dexterity, and needs no decoy. Slip, and you may be eaten">
    <if trait="dexterity" atLeast="14"/>
  </choice>
  <choice id="cling" label="Be a barnacle" hint="Small change, and no help. Scraped off if nobody gets you out">
    <if stat="cowardice" atLeast="2"/>
  </choice>

  <resolution>
    <if chose="cling"/>
    <text>
      {cling} {cling|sticks|stick} to a rock and {cling|thinks|think} barnacle thoughts. Small
      change drifts into reach.
    </text>
    <change who="cling" stat="cowardice" by="1"/>
    <change who="cling" stat="gold" by="1"/>
  </resolution>
  <resolution>
    <if chose="bait"/>
    <if chose="loot"/>
    <text>While the eye is on {bait}, {loot} {loot|goes|go} shopping in the nest.</text>
    <change who="loot" stat="gold" by="4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="bait"/>
    <if chose="dash"/>
    <text>
      {bait} {bait|does|do} a lovely impression of a wounded sardine, and {bait|is|are} only lightly
      chewed before {first:dash} has the gate open.
    </text>
    <change who="bait" stat="health" by="-4" split="true"/>
  </resolution>
  <resolution id="tied" outcome="success">
    <roll who="knot" trait="dexterity" dc="17"/>
    <text>
      Left over right, right over left, and the ninth through the middle. {roller} leaves it looking
      like a birthday present.
    </text>
  </resolution>
  <resolution>
    <if chose="knot"/>
    <if told="tied" not="true"/>
    <text>{roller} gets eight arms into a bow. The ninth undoes it.</text>
  </resolution>
  <resolution outcome="failure">
    <if chose="bait"/>
    <text>
      {bait} {bait|gives|give} the performance of a lifetime. Nobody runs for the gate. The thing
      takes its time over the starter, and then looks round for more.
    </text>
    <change who="bait" stat="health" by="-5"/>
    <change who="loot" stat="health" by="-3"/>
    <change who="knot" stat="health" by="-3"/>
    <change who="cling" stat="health" by="-2"/>
    <award who="first:bait" quirk="Delicious"/>
  </resolution>
  <resolution id="blink" outcome="success">
    <roll who="dash" trait="dexterity" dc="19"/>
    <text>
      There is no decoy, but the thing has to blink some time. {roller} is through the gate before
      the lid comes up.
    </text>
  </resolution>
  <resolution>
    <if chose="dash"/>
    <if told="blink" not="true"/>
    <text>{roller} runs for the gate when the thing blinks. It is only a wink.</text>
  </resolution>
  <resolution outcome="failure">
    <text>
      Nobody cares to be the decoy. The eye sees all that moves, and there are arms to spare for the
      barnacles.
    </text>
    <change who="not:cling" stat="health" by="-5"/>
    <change who="cling" stat="health" by="-3"/>
  </resolution>
</room>
