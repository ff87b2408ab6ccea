<!-- Lowest unique bid: the cheapest unmatched builder takes the profit, and the rest sleep in the result. -->
<room title="The Fourth Little Pig" tags="forest, animal, money" picture="wolf">
  <intro>
    The fourth little pig went into property. He wants a house by dusk, and the cheapest tender that
    nobody has matched gets the job. The builder keeps the change, and sleeps at the inn. Everyone
    else sleeps in the house. The wolf is doing breathing exercises.
  </intro>

  <choice id="straw" label="Tender for straw" hint="Cheapest. Win, and you clear 6 gold. It will hardly stand" ghosts="true"/>
  <choice id="sticks" label="Tender for sticks" hint="Win, and you clear 3 gold. It stands if you are clever" ghosts="true"/>
  <choice id="bricks" label="Tender for bricks" hint="Dearest. Win, and you lose 2 gold. Everyone carries bricks" ghosts="true">
    <if stat="gold" atLeast="2"/>
  </choice>
  <choice id="ditch" label="Sleep in the ditch" hint="Leeches, but nothing can fall on it"/>
  <choice id="huff" label="Stay in, and huff back" hint="Out-puff him, and any house stands. If there is one">
    <if trait="constitution" atLeast="13"/>
  </choice>

  <resolution>
    <if chose="ditch"/>
    <text>
      {ditch} {ditch|has|have} seen the plans, and {ditch|prefers|prefer} the ditch. So do the
      leeches.
    </text>
    <change who="ditch" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="huff"/>
    <if chose="straw" exactly="1"/>
    <roll who="huff" trait="constitution" dc="12"/>
    <text>
      {straw} runs up something in straw. The wolf huffs. {roller} huffs back through the letterbox,
      and he is found next day in a tree.
    </text>
    <change who="straw" stat="gold" by="6"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="straw" exactly="1"/>
    <text>
      {straw} wins, and describes it as light and airy. The wolf only clears his throat. It becomes
      lighter and airier, and he comes in.
    </text>
    <change who="straw" stat="gold" by="6"/>
    <change who="sticks" stat="health" by="-4"/>
    <change who="bricks" stat="health" by="-4"/>
    <change who="huff" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="sticks" exactly="1"/>
    <roll who="sticks" trait="intelligence" dc="11"/>
    <text>
      {sticks} wins, and has heard of triangles. The wolf blows until he sees spots, and has to be
      given a paper bag.
    </text>
    <change who="sticks" stat="gold" by="3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="sticks" exactly="1"/>
    <if chose="huff"/>
    <roll who="huff" trait="constitution" dc="12"/>
    <text>
      {sticks} builds a sort of heap. The wolf huffs from outside and {roller} from inside, and it
      stays up out of indecision.
    </text>
    <change who="sticks" stat="gold" by="3"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="sticks" exactly="1"/>
    <text>
      {sticks} wins, and builds in sticks. One puff, and everyone indoors learns how many ends a
      stick has.
    </text>
    <change who="sticks" stat="gold" by="3"/>
    <change who="straw" stat="health" by="-4"/>
    <change who="bricks" stat="health" by="-4"/>
    <change who="huff" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="bricks" exactly="1"/>
    <text>
      {bricks} wins, at a loss, and you carry bricks until your arms creak. The wolf looks it over,
      and asks about the rent.
    </text>
    <change who="bricks" stat="gold" by="-2"/>
    <change who="not:ditch" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      No tender stands alone, so nothing is built. The pig lets you the site as open-plan. The wolf
      does not even have to inhale.
    </text>
    <change who="not:ditch" stat="health" by="-3"/>
  </resolution>
</room>
