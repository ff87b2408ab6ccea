<!-- A champion chosen by not stepping back: whoever ends up furthest forward fights. -->
<room title="One Pace Forward" tags="court, monster" picture="dragon">
  <intro>
    The king wants a champion to give his dragon its worming tablet. You are lined up, with your
    backs to the moat. “Volunteers, one pace forward,” says the herald. Whoever ends up in front
    will do.
  </intro>

  <choice id="step" label="Step forward" hint="Strength wins gold and singed fingers. Failing burns everyone"/>
  <choice id="still" label="Stand perfectly still" hint="If none steps forward, it is you. A failed champion burns all" ghosts="true"/>
  <choice id="back" label="Take one quiet step back" hint="Cowardly. Still hurt if the champion fails, or there is none" ghosts="true"/>
  <choice id="shove" label="Recommend a friend, from behind a pillar" hint="Steps back, risks and all. Pays a fee if anyone stands still">
    <if stat="cowardice" atLeast="2"/>
  </choice>

  <resolution>
    <if chose="back"/>
    <text>{back} {back|takes|take} one small step, for safety.</text>
    <change who="back" stat="cowardice" by="1"/>
  </resolution>
  <resolution>
    <if chose="shove"/>
    <if chose="still"/>
    <text>
      {shove} {shove|recommends|recommend} {still} to the herald, warmly, from behind a pillar, for
      a fee.
    </text>
    <change who="shove" stat="gold" by="2"/>
    <change who="shove" stat="cowardice" by="1"/>
  </resolution>
  <resolution>
    <if chose="shove"/>
    <if chose="still" not="true"/>
    <text>
      {shove} {shove|peers|peer} round a pillar for a friend to recommend. None of them will keep
      still.
    </text>
  </resolution>
  <resolution>
    <if who="not:back" quirk="Delicious"/>
    <text>
      The dragon sniffs. It has heard about {found} from a friend with nine arms, and has a quick
      taste.
    </text>
    <change who="found" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <roll who="step" trait="strength" dc="10"/>
    <text>
      {roller} gets the dragon in a headlock, posts the tablet, and strokes its throat. The gloves
      are a write-off, and so are some fingertips. The king pays up.
    </text>
    <change who="step" stat="health" by="-1"/>
    <change who="step" stat="gold" by="3"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="step"/>
    <text>
      {step} {step|gets|get} the tablet in. The dragon looks thoughtful, and returns it, along with
      a good deal of fire. The whole line is in range.
    </text>
    <change who="step" stat="health" by="-5"/>
    <change who="not:step" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="still"/>
    <if chose="back shove"/>
    <roll who="still" trait="strength" dc="14"/>
    <text>
      {still} {still|has|have} not moved, and {still|is|are} somehow in front. The dragon opens its
      mouth to laugh, and {roller} throws the tablet very hard. It goes down with a scorching
      hiccup.
    </text>
    <change who="still" stat="health" by="-2"/>
    <change who="roller" trait="strength" by="1"/>
    <award who="roller" quirk="Champion by Mistake"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="still"/>
    <if chose="back shove"/>
    <text>
      There is a soft shuffling noise, and {still} {still|is the champion|are the champions}. The
      dragon eats round the tablet. Then it breathes on the spectators.
    </text>
    <change who="still" stat="health" by="-5"/>
    <change who="not:still" stat="health" by="-3"/>
    <award who="first:still" quirk="Champion by Mistake"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="still"/>
    <text>Not a foot moves. “A dead heat,” says the herald, and the dragon obliges.</text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      The entire line retires, in perfect step, into the moat. The things in the moat have not been
      wormed either.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
</room>
