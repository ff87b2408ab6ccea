<!-- A weakest link: the party votes for one test, and everyone left on the belt must pass it. -->
<room title="Quality Control" tags="clockwork, factory" next="spare-parts" picture="gears">
  <intro>
    You have fallen on to a conveyor belt, and are now a batch. It may choose its test, by two votes
    or more. Passing stings. Failing is far worse, and one item with less than 10 fails the lot.
    With no winner you get all three, unless somebody finds the stamp. Faulty items may use the bin.
  </intro>

  <choice id="press" label="Vote for the Press" hint="If it wins, everyone on the belt needs Strength 10" ghosts="true"/>
  <choice id="oven" label="Vote for the Oven" hint="If it wins, everyone on the belt needs Constitution 10" ghosts="true"/>
  <choice id="quiz" label="Vote for the Quiz" hint="If it wins, everyone on the belt needs Intelligence 10" ghosts="true"/>
  <choice id="bin" label="Jump in the reject bin" hint="A bump, but no test, and you cannot spoil the batch"/>

  <resolution>
    <if chose="bin"/>
    <text>
      {bin} {bin|takes|take} an honest look in the mirror, and {bin|drops|drop} into the bin with a
      clang.
    </text>
    <change who="bin" stat="health" by="-2"/>
    <award who="first:bin" quirk="Factory Second"/>
  </resolution>
  <resolution outcome="success">
    <if most="press"/>
    <if chose="press" atLeast="2"/>
    <if who="not:bin" trait="strength" atLeast="10" every="true"/>
    <text>
      The Press comes down, strains, and goes back up with a dent in it. The batch is stamped STURDY
      and paid for.
    </text>
    <change who="not:bin" stat="gold" by="2"/>
    <change who="not:bin" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <if most="press"/>
    <if chose="press" atLeast="2"/>
    <if who="not:bin" trait="strength" atMost="9"/>
    <text>
      {press} choose the Press. It goes well until {found} {found|folds|fold} like a deckchair. The
      whole batch is pressed again, to be sure.
    </text>
    <change who="not:bin" stat="health" by="-5"/>
    <award who="found" quirk="Factory Second"/>
  </resolution>
  <resolution outcome="success">
    <if most="oven"/>
    <if chose="oven" atLeast="2"/>
    <if who="not:bin" trait="constitution" atLeast="10" every="true"/>
    <text>
      Twenty minutes on a high shelf. The batch comes out golden, and sounds hollow when tapped.
      Passed, paid for, and a little sore.
    </text>
    <change who="not:bin" stat="gold" by="2"/>
    <change who="not:bin" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <if most="oven"/>
    <if chose="oven" atLeast="2"/>
    <if who="not:bin" trait="constitution" atMost="9"/>
    <text>
      {oven} choose the Oven, in which {found} {found|sinks|sink} in the middle. The whole batch
      goes back in for another hour.
    </text>
    <change who="not:bin" stat="health" by="-5"/>
    <award who="found" quirk="Factory Second"/>
  </resolution>
  <resolution outcome="success">
    <if most="quiz"/>
    <if chose="quiz" atLeast="2"/>
    <if who="not:bin" trait="intelligence" atLeast="10" every="true"/>
    <text>
      The question is “Are you a spoon?” Everyone on the belt gets it. The machine has never seen
      such a batch, and staples a bonus to each forehead.
    </text>
    <change who="not:bin" stat="gold" by="2"/>
    <change who="not:bin" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <if most="quiz"/>
    <if chose="quiz" atLeast="2"/>
    <if who="not:bin" trait="intelligence" atMost="9"/>
    <text>
      {quiz} choose the Quiz. The question is “Are you a spoon?” {found} {found|asks|ask} for more
      time. The whole batch is hammered into spoons.
    </text>
    <change who="not:bin" stat="health" by="-5"/>
    <award who="found" quirk="Factory Second"/>
  </resolution>
  <resolution id="stamped" outcome="success">
    <roll who="party" trait="intelligence" dc="18"/>
    <text>
      No test wins the vote. While the machine dithers, {roller} finds the stamp marked PASSED and
      does everyone's forehead.
    </text>
  </resolution>
  <resolution>
    <if told="stamped" not="true"/>
    <text>{roller} hunts for the stamp marked PASSED, and finds only THIS WAY UP.</text>
  </resolution>
  <resolution outcome="failure">
    <text>
      No test wins the vote, so the machine runs all three on whatever is left on the belt. It is
      hard to spell while being baked flat.
    </text>
    <change who="not:bin" stat="health" by="-4"/>
  </resolution>
</room>
