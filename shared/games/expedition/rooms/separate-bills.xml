<!-- Splitting the bill: each diner keeps the good of a dear dish, and the whole table pays for it. -->
<room title="Separate Bills" tags="court, kitchen, rest" picture="goose">
  <intro>
    The Gilded Trough is the best restaurant below ground, and does not do separate bills.
    Whatever is ordered, everybody pays the same, and nobody can afford three swans. The head waiter
    has a napkin over one arm, and a club under the napkin.
  </intro>

  <choice id="gruel" label="Just have the gruel" hint="Heals a little. You still share the bill, or the club"/>
  <choice id="swan" label="Order the stuffed swan" hint="Heals more. Each costs everyone 2 gold. Unpaid means the club" ghosts="true"/>
  <choice id="eat" label="Save room, and eat the bill" hint="Constitution may spare everyone the bill, and the club"/>
  <choice id="treat" label="Say “This is on me”" hint="The first to say it pays 6 gold for all, and is admired" ghosts="true">
    <if stat="gold" atLeast="6"/>
  </choice>
  <choice id="loo" label="Have a swan, then visit the lavatory" hint="Counts as a swan, but you will be out of the window">
    <if stat="cowardice" atLeast="2"/>
  </choice>

  <resolution>
    <if chose="gruel"/>
    <text>{gruel} {gruel|has|have} the gruel. It is warm, and grey, and there.</text>
    <change who="gruel" stat="health" by="1"/>
  </resolution>
  <resolution>
    <if chose="swan"/>
    <text>{swan} {swan|has|have} the swan, which is stuffed with a smaller swan.</text>
    <change who="swan" stat="health" by="2"/>
  </resolution>
  <resolution>
    <if chose="loo"/>
    <text>
      {loo} {loo|bolts|bolt} a swan and {loo|is|are} next seen passing the window, from the outside.
    </text>
    <change who="loo" stat="health" by="1"/>
    <change who="loo" stat="cowardice" by="1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="treat"/>
    <text>
      {first:treat} pays for the table with a careless wave, and then reads the total, and goes very
      quiet.
    </text>
    <change who="first:treat" stat="gold" by="-6"/>
    <change who="first:treat" trait="charisma" by="1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="swan loo" not="true"/>
    <text>
      Not one swan. The waiter cannot find a piece of paper small enough for the bill, and asks you
      never to come back.
    </text>
  </resolution>
  <resolution id="eaten" outcome="success">
    <roll who="eat" trait="constitution" dc="16"/>
    <text>
      The bill arrives. {roller} has it with mustard. “What bill?” says {roller}, indistinctly, and
      the waiter can prove nothing.
    </text>
    <award who="roller" quirk="Ate the Bill"/>
  </resolution>
  <resolution>
    <if chose="eat"/>
    <if told="eaten" not="true"/>
    <text>{roller} gets halfway through eating the bill. The waiter has a copy.</text>
  </resolution>
  <resolution outcome="success">
    <if chose="swan loo" exactly="1"/>
    <if who="not:loo" stat="gold" atLeast="2" every="true"/>
    <text>One swan, divided by everybody. It is pointed out, several times, who had it.</text>
    <change who="not:loo" stat="gold" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="swan loo" exactly="2"/>
    <if who="not:loo" stat="gold" atLeast="4" every="true"/>
    <text>Two swans. Purses are turned out in a silence that you could stand a spoon in.</text>
    <change who="not:loo" stat="gold" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="swan loo" exactly="1"/>
    <if who="not:loo" stat="gold" atMost="1"/>
    <text>
      It is only one swan, but {found} cannot pay for so much as the beak. The waiter removes the
      napkin, and shares the club out equally.
    </text>
    <change who="not:loo" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="swan loo" exactly="2"/>
    <if who="not:loo" stat="gold" atMost="3"/>
    <text>
      Two swans, and {found} {found|turns|turn} out to be carrying mostly fluff. The waiter folds
      the napkin neatly and goes round the table.
    </text>
    <change who="not:loo" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      The bill is carried in by two goblins, and it is all swan. You work it off in the kitchen,
      catching tomorrow's. They fight back.
    </text>
    <change who="not:loo" stat="health" by="-5"/>
  </resolution>
</room>
