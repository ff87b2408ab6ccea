<!-- A race to be last: the first to the cheese gets the trap, and the last gets the cheese. -->
<room title="The Mousetrap" tags="kitchen, giant, trap" picture="cheese" next="who-ate-the-pie">
  <intro>
    A mousetrap as big as a barn door blocks the only hole in the wall. On it sits a very valuable
    cheese. The trap will go off exactly once. You all become extremely polite about who goes first.
  </intro>

  <choice id="cheese" label="Go for the cheese" hint="First gets the trap, last the cheese. Alone, try not to yell"/>
  <choice id="fork" label="Prod the trap with a fork" hint="Dexterity springs it, if before any dash. A dud prod may hurt" ghosts="true"/>
  <choice id="edge" label="Squeeze past the trap" hint="Crumbs to sell, if it is sprung quietly. If not, it hurts"/>
  <choice id="lace" label="Stop to tie a bootlace" hint="Cowardly. Hurt only if the trap goes off by accident">
    <if stat="cowardice" atLeast="1"/>
  </choice>

  <resolution>
    <if chose="lace"/>
    <text>{lace} {lace|ties|tie} a bootlace. It is a very thorough knot.</text>
    <change who="lace" stat="cowardice" by="1"/>
  </resolution>
  <resolution>
    <if chose="edge"/>
    <text>
      {edge} {edge|sidles|sidle} along the wall, ready to pocket any crumbs that fly past.
    </text>
  </resolution>
  <resolution id="safe">
    <if chose="fork" before="cheese"/>
    <roll who="fork" trait="dexterity" dc="17"/>
    <text>{roller} prods. SNAP. The fork is now a sort of bracelet.</text>
  </resolution>
  <resolution>
    <if chose="fork" before="cheese"/>
    <if chose="cheese"/>
    <if told="safe" not="true"/>
    <text>{roller} prods the trap. Nothing happens, which is worse.</text>
  </resolution>
  <resolution>
    <if chose="fork"/>
    <if chose="cheese" before="fork"/>
    <text>{fork} {fork|is|are} still choosing a fork when somebody makes a dash for it.</text>
  </resolution>
  <resolution outcome="success">
    <if told="safe"/>
    <if chose="cheese"/>
    <text>
      {last:cheese} waits for the dust to settle, strolls up last, and rolls the cheese away to
      market. The smell moves in for good.
    </text>
    <change who="last:cheese" stat="gold" by="5"/>
    <change who="edge" stat="gold" by="1"/>
    <award who="last:cheese" quirk="Smells of Cheese"/>
  </resolution>
  <resolution outcome="success">
    <if told="safe"/>
    <text>
      The cheese sails out of the window, unclaimed. You file through the hole, poor but the usual
      shape.
    </text>
    <change who="edge" stat="gold" by="1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="cheese" atLeast="2"/>
    <text>
      {first:cheese} gets there first. SNAP. {last:cheese} says “Oh, bad luck,” steps over, and
      takes the cheese, along with its smell.
    </text>
    <change who="first:cheese" stat="health" by="-6"/>
    <change who="last:cheese" stat="gold" by="6"/>
    <change who="edge" stat="gold" by="1"/>
    <award who="last:cheese" quirk="Smells of Cheese"/>
  </resolution>
  <resolution outcome="success">
    <if chose="cheese"/>
    <roll who="cheese" trait="constitution" dc="12"/>
    <text>
      SNAP. {cheese} is both first and last, and gets both trap and cheese. It is now a spread, but
      the way is clear.
    </text>
    <change who="cheese" stat="health" by="-5"/>
    <change who="cheese" stat="gold" by="3"/>
    <change who="edge" stat="gold" by="1"/>
    <award who="cheese" quirk="Smells of Cheese"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="cheese"/>
    <text>
      SNAP. {cheese} says a word so loudly that it wakes the cat. The cat has a go with everyone
      still standing.
    </text>
    <change who="cheese" stat="health" by="-6"/>
    <change who="fork" stat="health" by="-3"/>
    <change who="edge" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="fork"/>
    <text>
      {fork} {fork|prods|prod}, and nothing happens. “It must be broken,” {fork|says|say} {fork},
      waving everyone aboard. SNAP. It rains tins.
    </text>
    <change who="fork" stat="health" by="-6"/>
    <change who="edge" stat="health" by="-4"/>
    <change who="lace" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      Everyone assumes that somebody has dealt with the trap. It goes off at the first elbow, or
      sneeze, and brings down a shelf of tins.
    </text>
    <change who="edge" stat="health" by="-4"/>
    <change who="lace" stat="health" by="-3"/>
  </resolution>
</room>
