<!-- Steps in the right order: leaves, then water, then milk, with no way to see what has gone in. -->
<room title="Tea for the Giantess" tags="kitchen, giant, manners" picture="teapot">
  <intro>
    The giantess takes you for the new staff. “Leaves, then water, then milk if you must,” she says.
    The pot is too tall to see into. Things go in as you pick them, and she is particular.
  </intro>

  <choice id="leaves" label="Shovel in the leaves" hint="Must come before any water. With none, try calling it salad" ghosts="true"/>
  <choice id="water" label="Tip the kettle" hint="After leaves and before milk, or all suffer. It scalds you"/>
  <choice id="milk" label="Pour the milk" hint="A tip if it follows leaves and water. Too soon, and all suffer" ghosts="true"/>
  <choice id="sugar" label="Make off with a sugar lump" hint="Gold if she is pleased. No help, and no shelter if she is not" ghosts="true"/>
  <choice id="label" label="Give the mistake a fancy name" hint="Intelligence might rescue a bad pot">
    <if trait="intelligence" atLeast="13"/>
  </choice>

  <resolution>
    <if chose="water"/>
    <text>{water} {water|tips|tip} the kettle, and {water|is|are} lightly poached.</text>
    <change who="water" stat="health" by="-2"/>
  </resolution>
  <resolution>
    <if chose="sugar"/>
    <text>
      {sugar} {sugar|rolls a sugar lump|roll sugar lumps} towards the door, to sell if she is too
      happy to notice.
    </text>
  </resolution>
  <resolution outcome="success">
    <if chose="leaves" before="water"/>
    <if chose="water" before="milk"/>
    <if chose="milk"/>
    <text>
      Leaves by {leaves}. Water by {water}. Milk by {milk}, who {milk|does|do} the least and
      {milk|gets|get} the tip. The giantess sighs like a warm gale, and lets you all drink from the
      saucer.
    </text>
    <change who="milk" stat="gold" by="4"/>
    <change who="sugar" stat="gold" by="3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="leaves" before="water"/>
    <if chose="water" before="milk"/>
    <text>
      Leaves, then water, and no milk. It could tar a boat. The giantess says it is just how her
      mother made it.
    </text>
    <change who="sugar" stat="gold" by="3"/>
  </resolution>
  <resolution id="fog" outcome="success">
    <if chose="label"/>
    <roll who="label" trait="intelligence" dc="15"/>
    <text>
      {roller} explains that this is Highland Fog, and that clever people love it. The giantess
      orders a crate.
    </text>
    <change who="sugar" stat="gold" by="3"/>
  </resolution>
  <resolution>
    <if chose="label"/>
    <if told="fog" not="true"/>
    <text>
      {roller} calls it Highland Fog. The giantess has been to the Highlands, and is not fooled.
    </text>
  </resolution>
  <resolution outcome="failure">
    <if chose="milk"/>
    <if chose="water" before="milk" not="true"/>
    <if chose="water"/>
    <text>
      {first:milk} has put the milk in before the water. There is a silence. Then the giantess puts
      you all in before the water, too.
    </text>
    <change who="party" stat="health" by="-4"/>
    <award who="first:milk" quirk="Milk in First"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="water"/>
    <if chose="leaves"/>
    <text>
      {first:water} pours too soon, and the leaves float on top like a pond. The giantess stirs it,
      using the staff.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="water"/>
    <text>
      The giantess sips. There is not one leaf in it. She looks about for something small to dunk
      instead.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
  <resolution id="salad" outcome="success">
    <if chose="leaves"/>
    <roll who="leaves" trait="charisma" dc="17"/>
    <text>
      There is no water. {roller} presents the leaves as a salad, and the giantess chews politely.
    </text>
    <change who="sugar" stat="gold" by="3"/>
  </resolution>
  <resolution>
    <if chose="leaves"/>
    <if told="salad" not="true"/>
    <text>{roller} offers the dry leaves as a salad. The giantess does not take salad.</text>
  </resolution>
  <resolution outcome="failure">
    <text>
      The kettle is never touched. The giantess tilts the pot, waits, and then rings for the old
      staff, using you as the bell.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
</room>
