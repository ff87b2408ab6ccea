<!-- Push your luck: somebody must take a pearl, and each extra taker makes the last one's roll harder. -->
<room title="The Light Sleeper" tags="sea, treasure" picture="treasure">
  <intro>
    A clam the size of a barn is asleep with its mouth open, full of glowing pearls. You need one to
    light the way out. One would hardly be missed. Nor would two, probably.
  </intro>

  <choice id="take" label="Take a pearl" hint="Gold, if it sleeps on. Each extra taker makes a slam likelier" ghosts="true"/>
  <choice id="hum" label="Hum to the clam" hint="Wisdom may stop a slam. Two hummers will cause one" ghosts="true"/>
  <choice id="wait" label="Wait well back" hint="Hurt less by a slam. If nobody takes a pearl, all are hurt"/>
  <choice id="prop" label="Stand inside, holding up the lid" hint="Strength may stop a slam, at some cost to your spine">
    <if trait="strength" atLeast="14"/>
  </choice>

  <resolution outcome="failure">
    <if chose="take" not="true"/>
    <text>
      Everybody shows wonderful restraint. You leave in pitch darkness, by way of the sea urchins.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="hum" atLeast="2"/>
    <text>{hum} each hum a different lullaby. Nothing could sleep through that. SLAM.</text>
    <change who="not:wait" stat="health" by="-4"/>
    <change who="wait" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="take" exactly="1"/>
    <roll who="take" trait="dexterity" dc="5"/>
    <text>
      {take} lifts out one pearl. The clam mumbles something about the tide, and sleeps on.
    </text>
    <change who="take" stat="gold" by="4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="take" exactly="2"/>
    <roll who="last:take" trait="dexterity" dc="9"/>
    <text>
      {first:take} takes a pearl, and {last:take} takes the one it was resting on. There is a long,
      wet pause. Then a snore.
    </text>
    <change who="take" stat="gold" by="4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="take" atLeast="3"/>
    <roll who="last:take" trait="dexterity" dc="12"/>
    <text>
      {take} strip the clam like a buffet. It sleeps through the lot, and will be very upset in the
      morning.
    </text>
    <change who="take" stat="gold" by="4"/>
  </resolution>
  <resolution id="hummed" outcome="success">
    <roll who="hum" trait="wisdom" dc="13"/>
    <text>
      {last:take} fumbles, and the clam stirs. {roller} hums the one about the little grain of sand,
      and it drops off again, dribbling. What was taken stays taken.
    </text>
    <change who="take" stat="gold" by="4"/>
  </resolution>
  <resolution>
    <if chose="hum"/>
    <if told="hummed" not="true"/>
    <text>{roller} hums a lullaby, but it comes out as a march.</text>
  </resolution>
  <resolution id="propped" outcome="success">
    <roll who="prop" trait="strength" dc="11"/>
    <text>
      There is a fumble. The clam slams, on {roller}, who holds it until the loot is clear and is
      now an inch shorter.
    </text>
    <change who="roller" stat="health" by="-2"/>
    <change who="take" stat="gold" by="4"/>
  </resolution>
  <resolution>
    <if chose="prop"/>
    <if told="propped" not="true"/>
    <text>{roller} is all set to hold up the lid, but has hold of the wrong half.</text>
  </resolution>
  <resolution outcome="failure">
    <if chose="take" exactly="1"/>
    <text>
      One pearl. It was only one pearl, and {take} drops it on the clam's tongue. The slam is heard
      in other countries.
    </text>
    <change who="not:wait" stat="health" by="-4"/>
    <change who="wait" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      The clam could have spared one. It is {last:take}, reaching in last, who finds out where it is
      ticklish. SLAM.
    </text>
    <change who="not:wait" stat="health" by="-4"/>
    <change who="wait" stat="health" by="-3"/>
    <award who="last:take" quirk="Just One More"/>
  </resolution>
</room>
