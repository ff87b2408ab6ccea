<!-- A job in three steps: the picks must come in the right order, and nobody knows what is done already. -->
<room title="The Express Stairs" tags="clockwork, travel" picture="lift">
  <intro>
    The inventor got to the ninetieth floor by cannon. The instructions are short: powder and aim
    first, and only then the match. There is one match. It is too dark in the barrel to see what has
    been done already. Failing that, there are stairs, for those with the legs.
  </intro>

  <choice id="powder" label="Pour in the powder" hint="Must come before the match. Twice singes you all" ghosts="true"/>
  <choice id="aim" label="Heave it round to face the landing" hint="Must come before the match, or somebody has a banister to catch" ghosts="true"/>
  <choice id="match" label="Strike the match" hint="After powder and aim. Too soon, or never, and it will hurt" ghosts="true"/>
  <choice id="pad" label="Wrap yourself in the mattress" hint="No help, and no share of the fares. It softens a bad landing">
    <if stat="cowardice" atLeast="1"/>
  </choice>

  <resolution>
    <if chose="pad"/>
    <text>{pad} {pad|is|are} already rolled up in the mattress, like a sausage roll.</text>
    <change who="pad" stat="cowardice" by="1"/>
  </resolution>
  <resolution>
    <if chose="powder" atLeast="2"/>
    <if chose="powder" before="match"/>
    <if chose="match"/>
    <text>
      {first:powder} puts in just enough powder. So does {last:powder}. You will all be leaving
      without your eyebrows.
    </text>
    <change who="not:pad" stat="health" by="-1"/>
    <award who="last:powder" quirk="One for the Pot"/>
  </resolution>
  <resolution outcome="success">
    <if chose="powder" before="match"/>
    <if chose="aim" before="match"/>
    <if chose="match"/>
    <text>
      Powder by {first:powder}, aim by {first:aim}, bang by {first:match}. You step out on the
      ninetieth floor, smoking gently, beside the inventor's jar of fares. Anyone with a hand free
      takes some.
    </text>
    <change who="not:pad" stat="gold" by="2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="powder" before="match"/>
    <if chose="match"/>
    <roll who="party" trait="strength" dc="17"/>
    <text>
      {first:match} fires before anyone has aimed. {roller} catches a banister in passing, with the
      whole expedition attached. It is hard on the arms.
    </text>
    <change who="roller" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="powder" before="match"/>
    <if chose="match"/>
    <text>
      {first:match} fires before anyone has aimed. {roller} grabs at a banister, and misses. You
      reach the ninetieth floor from underneath, where it is a ceiling.
    </text>
    <change who="not:pad" stat="health" by="-4"/>
    <change who="pad" stat="health" by="-3"/>
  </resolution>
  <resolution id="stairs" outcome="success">
    <roll who="party" trait="constitution" dc="17"/>
    <text>
      The cannon never goes off. {roller} finds the ordinary stairs, and is so cheerful about them
      that you all keep climbing out of spite, blisters and all.
    </text>
    <change who="party" stat="health" by="-1"/>
  </resolution>
  <resolution>
    <if told="stairs" not="true"/>
    <text>
      {roller} tries to feel cheerful about walking up instead, and gets a stitch at the thought.
    </text>
  </resolution>
  <resolution outcome="failure">
    <if chose="match"/>
    <text>
      {first:match} strikes the only match before there is any powder, and you all watch it go out.
      There are two thousand stairs. You fall down some of them twice.
    </text>
    <change who="not:pad" stat="health" by="-4"/>
    <change who="pad" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      You all sit in the barrel with your fingers in your ears. Nobody strikes the match. At six,
      the cannon cleans itself, with a very large brush.
    </text>
    <change who="not:pad" stat="health" by="-4"/>
    <change who="pad" stat="health" by="-3"/>
  </resolution>
</room>
