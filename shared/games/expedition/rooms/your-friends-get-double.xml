<!-- A wish that lands on others: gold is harmless under a friend's pillows, and your own are no use. -->
<room title="Your Friends Get Double" tags="forest, fairy, money" picture="fairy">
  <intro>
    One wish each, says the fairy, and taps the small print. Whatever you wish for, your friends get
    double. It is all delivered from above. One bag of gold can be caught, but two cannot. Two
    pillows will stop a bag, but one will not. She is paid only if gold is wished for.
  </intro>

  <choice id="gold" label="Wish for a bag of gold" hint="3 gold. Two bags drop on each friend. Three wishers bury all" ghosts="true"/>
  <choice id="pillow" label="Wish for a pillow" hint="Shields your friends, with luck. You need somebody else's" ghosts="true"/>
  <choice id="away" label="Wish that you were up a tree" hint="It is a holly, and not always high enough"/>
  <choice id="alone" label="Wish that you had no friends" hint="Word it well for 3 gold and a quiet life, or be made a newt">
    <if trait="intelligence" atLeast="13"/>
  </choice>

  <resolution>
    <if chose="away"/>
    <text>{away} {away|is|are} up a holly tree. Everyone else is up two, which cancels out.</text>
    <change who="away" stat="health" by="-2"/>
  </resolution>
  <resolution id="loophole">
    <if chose="alone"/>
    <roll who="alone" trait="intelligence" dc="13"/>
    <text>
      {alone} {alone|has|have} no friends, with effect from noon. Nothing is delivered but a small
      refund.
    </text>
    <change who="alone" stat="gold" by="3"/>
    <award who="alone" quirk="Legally Friendless"/>
  </resolution>
  <resolution>
    <if chose="alone"/>
    <if told="loophole" not="true"/>
    <text>
      {alone} {alone|misplaces|misplace} a comma, and {alone|spends|spend} a painful minute as a
      newt.
    </text>
    <change who="alone" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="gold" atLeast="3"/>
    <text>
      {gold} all wish for gold. The fairy does the sum, and puts up an umbrella. It is the richest
      crater in the forest.
    </text>
    <change who="gold" stat="gold" by="3"/>
    <change who="gold" stat="health" by="-4"/>
    <change who="pillow" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="gold"/>
    <if chose="pillow" atLeast="2"/>
    <roll who="pillow" trait="dexterity" dc="6"/>
    <text>
      {pillow} wish for pillows, and so have plenty. The gold comes down with a series of soft
      thumps.
    </text>
    <change who="gold" stat="gold" by="3"/>
    <change who="pillow" stat="gold" by="3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="gold"/>
    <if chose="pillow" exactly="1"/>
    <roll who="gold" trait="dexterity" dc="7"/>
    <text>
      {gold} {gold|dives|dive} under two pillows, and {gold|comes|come} out rich. {pillow} has one
      pillow, and time to look up.
    </text>
    <change who="gold" stat="gold" by="3"/>
    <change who="pillow" stat="gold" by="3"/>
    <change who="pillow" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="gold" exactly="2"/>
    <text>
      {gold} each catch one bag, and are pleased for about a second. Then they get each other's.
    </text>
    <change who="gold" stat="gold" by="3"/>
    <change who="gold" stat="health" by="-4"/>
    <change who="pillow" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="gold"/>
    <if chose="pillow" not="true"/>
    <text>
      {gold} catches one bag neatly. All around there is a whistling, and then the sound of a
      clearing becoming wealthy. It brings down the holly too.
    </text>
    <change who="gold" stat="gold" by="3"/>
    <change who="away" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="gold"/>
    <text>
      {gold} catches a bag, but the pillows go wide. The rest of the delivery bursts on whoever
      wished for them, and rolls off down a rabbit hole.
    </text>
    <change who="gold" stat="gold" by="3"/>
    <change who="pillow" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      Nobody wishes for gold. The fairy is on commission. She wishes that she had a wasp, and tells
      you that she thinks of you as friends.
    </text>
    <change who="not:alone" stat="health" by="-3"/>
  </resolution>
</room>
