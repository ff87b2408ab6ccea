<!-- A tragedy of the commons: three eggs can go unnoticed, and there are four of you. -->
<room title="The Goose Who Counts" tags="kitchen, forest, giant" picture="goose">
  <intro>
    The giant's goose nests where the kitchen garden meets the wood, on a heap of golden eggs. She
    is nine feet tall and bad at sums. Three eggs could go missing, between the lot of you. She
    would notice four. Take none, and she will be insulted.
  </intro>

  <choice id="one" label="Take one egg" hint="3 gold, if three or fewer go and nobody clinks. Or the beak" ghosts="true"/>
  <choice id="two" label="Take two eggs" hint="6 gold, if three or fewer go and nobody clinks. Or the beak" ghosts="true"/>
  <choice id="muddle" label="Take none, and shout numbers" hint="She pecks you. Intelligence may cover for two or more thieves" ghosts="true"/>
  <choice id="knob" label="Swap an egg for a brass doorknob" hint="Gains 1 gold. Counts as no egg, and will not stop her beak">
    <if stat="gold" atLeast="4"/>
  </choice>

  <resolution>
    <if chose="muddle"/>
    <text>
      “Eleven! Six! Ninety!” {muddle|shouts|shout} {muddle}. The goose replies with her beak.
    </text>
    <change who="muddle" stat="health" by="-2"/>
  </resolution>
  <resolution>
    <if chose="knob"/>
    <text>
      {knob} {knob|swaps a doorknob for an egg|swap doorknobs for eggs}, at a small profit. The
      goose has high hopes for the {knob|doorknob|doorknobs}.
    </text>
    <change who="knob" stat="gold" by="1"/>
  </resolution>
  <resolution id="muddled" outcome="success">
    <if chose="muddle"/>
    <if chose="one two" atLeast="2"/>
    <roll who="muddle" trait="intelligence" dc="15"/>
    <text>
      The goose gets as far as “several”, and has to lie down. The eggs leave quietly. {roller} gets
      no egg and no thanks.
    </text>
    <change who="one" stat="gold" by="3"/>
    <change who="two" stat="gold" by="6"/>
  </resolution>
  <resolution>
    <if chose="muddle"/>
    <if chose="one two" atLeast="2"/>
    <if told="muddled" not="true"/>
    <text>The goose gives {roller} a pitying look, and starts again from one.</text>
  </resolution>
  <resolution outcome="failure">
    <if chose="two" atLeast="2"/>
    <text>
      {two} have an egg under each arm. Even the goose can do that sum. She shows her working on all
      of you.
    </text>
    <change who="two" stat="health" by="-5"/>
    <change who="not:two" stat="health" by="-3"/>
    <award who="two" quirk="Known to Geese"/>
  </resolution>
  <resolution outcome="success">
    <if chose="one" exactly="3"/>
    <if chose="two" not="true"/>
    <text>
      {one} take one each. The goose counts, recounts, gives you a very long look, and cannot prove
      a thing.
    </text>
    <change who="one" stat="gold" by="3"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="one two" atLeast="3"/>
    <text>
      {one} take just one each, like reasonable people. All told, it leaves a gap that you could see
      from the moon. HONK.
    </text>
    <change who="two" stat="health" by="-5"/>
    <change who="one" stat="health" by="-4"/>
    <change who="muddle" stat="health" by="-2"/>
    <change who="knob" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="one two"/>
    <roll who="party" trait="wisdom" dc="12"/>
    <text>
      The goose counts, frowns, and decides that it is probably about right. You walk away slowly,
      and a little bow-legged with gold.
    </text>
    <change who="one" stat="gold" by="3"/>
    <change who="two" stat="gold" by="6"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="one two"/>
    <text>
      She notices nothing, until {roller} wishes her good morning and clinks. Then she notices
      everybody, with her beak.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      The heap is as high as ever. The goose feels obscurely insulted, and sees you off the premises
      by the seat.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
</room>
