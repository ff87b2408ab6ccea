<!-- A rescue of the weakest: the spider is busy with one of you, which leaves her larder unguarded. -->
<room title="The Spider's Larder" tags="forest, kitchen, rescue" picture="spider">
  <intro>
    A spider in an apron has lassoed {weakest} by the ankle, and is reeling in the thread while she
    reads a recipe. Her larder stands open, full of neatly labelled knights. Some still have their
    purses.
  </intro>

  <choice id="haul" label="Haul on the thread" hint="It burns. Two can do it. One needs Strength, and nobody sawing"/>
  <choice id="saw" label="Saw at the thread" hint="Dexterity may cut it. With one hauler, you are all tangled" ghosts="true"/>
  <choice id="loot" label="Go through the larder" hint="3 gold. If there is no rescue, she catches you too" ghosts="true"/>
  <choice id="swap" label="Tie the thread to your own leg" hint="A sure rescue for a friend in a bad way. It hurts">
    <if who="others" stat="health" atMost="5"/>
    <if stat="health" atLeast="7"/>
  </choice>

  <resolution>
    <if chose="loot"/>
    <text>
      {loot} {loot|finds|find} the crisis a good moment to go through the pockets of Sir Gerald
      (Best Before June).
    </text>
    <change who="loot" stat="gold" by="3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="swap"/>
    <text>
      {first:swap} ties on the thread instead, and {weakest} gets a nice sit down. After an hour in
      the marinade, {first:swap} is thrown out as too noble.
    </text>
    <change who="first:swap" stat="health" by="-4"/>
    <change who="first:swap" trait="charisma" by="1"/>
    <award who="first:swap" quirk="Marinated"/>
  </resolution>
  <resolution outcome="success">
    <if chose="haul" atLeast="2"/>
    <text>
      {haul} haul until their hands smoke and the spider loses her page. {weakest} comes free, a
      little taller than before.
    </text>
    <change who="haul" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="haul"/>
    <if chose="saw"/>
    <text>
      {haul} hauls just as {saw} {saw|saws|saw}. The thread twangs, and gift-wraps everyone in
      reach. {weakest} gets a bow on top.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
  <resolution id="cut" outcome="success">
    <if chose="saw"/>
    <roll who="saw" trait="dexterity" dc="14"/>
    <text>
      {roller} cuts the thread. The spider reels in one sock, and looks it up in the index.
    </text>
  </resolution>
  <resolution>
    <if chose="saw"/>
    <if told="cut" not="true"/>
    <text>{roller} saws bravely through what turns out to be a bootlace.</text>
  </resolution>
  <resolution id="pulled" outcome="success">
    <if chose="haul"/>
    <roll who="haul" trait="strength" dc="12"/>
    <text>
      {haul} digs in and pulls, alone, palms burning, until the spider decides that she fancies a
      salad.
    </text>
    <change who="haul" stat="health" by="-2"/>
  </resolution>
  <resolution>
    <if chose="haul"/>
    <if told="pulled" not="true"/>
    <text>{haul} hauls alone, and is towed along on both heels.</text>
  </resolution>
  <resolution outcome="failure">
    <if chose="haul saw" not="true"/>
    <if who="weakest"/>
    <text>
      There is no rescue. {weakest} is basted. Then the spider goes to the larder for a side dish,
      and helps herself to any customers.
    </text>
    <change who="weakest" stat="health" by="-5"/>
    <change who="others" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      The rescue is too small, and sticks to the thread. The spider reels in {weakest}, finds that
      there is more, and doubles the recipe.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
</room>
