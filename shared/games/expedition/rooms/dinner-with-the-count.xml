<!-- A minority game: the Count dines on whichever side of the table is fuller. -->
<room title="Dinner with the Count" tags="crypt, kitchen, manners" picture="vampire">
  <intro>
    The Count has cooked all night, and laid no place for himself. He will “mingle” on whichever
    side of the table has more guests, or on both if it is two each. If fewer than two of you sit
    down, he will be hurt, and then so will you. Biting a ghost makes him go for everybody.
  </intro>

  <choice id="fire" label="Sit by the fire" hint="Gold spoons. Bitten if it is fuller, or his evening goes wrong" ghosts="true"/>
  <choice id="window" label="Sit by the window" hint="Pudding. Bitten if it is fuller, or his evening goes wrong" ghosts="true"/>
  <choice id="serve" label="Offer to hand round the sprouts" hint="A nip. If too few sit, distract him or be bitten properly"/>
  <choice id="garlic" label="Buy garlic from the butler, and sit at the end" hint="Costs 4 gold, and it burns. No bites, but it fills no chair">
    <if stat="gold" atLeast="4"/>
  </choice>
  <choice id="cloth" label="Get under the tablecloth" hint="He finds you if he goes hungry, or if you are marinated">
    <if stat="cowardice" atLeast="2"/>
  </choice>

  <resolution>
    <if chose="garlic"/>
    <text>
      {garlic} {garlic|pays|pay} the butler, {garlic|crunches|crunch} raw garlic like apples, and
      {garlic|is|are} given plenty of room.
    </text>
    <change who="garlic" stat="gold" by="-4"/>
    <change who="garlic" stat="health" by="-1"/>
  </resolution>
  <resolution>
    <if chose="cloth"/>
    <text>
      {cloth} {cloth|drops a fork|drop their forks}, and {cloth|goes|go} to look for {cloth|it|them}
      until morning.
    </text>
    <change who="cloth" stat="cowardice" by="1"/>
  </resolution>
  <resolution outcome="success">
    <if who="not:garlic" quirk="Marinated"/>
    <if chose="fire window" atLeast="2"/>
    <text>
      The Count stops, and sniffs. Rosemary? A hint of spider? He forgets the seating plan, and
      spends the whole evening sipping {found}.
    </text>
    <change who="found" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="fire" exactly="2"/>
    <if chose="window" exactly="2"/>
    <text>
      {fire} by the fire, {window} by the window. “A balanced diet!” cries the Count, and has some
      of everything.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
  <resolution>
    <if chose="serve"/>
    <if chose="fire window" atLeast="2"/>
    <text>
      {serve} {serve|leans|lean} in with the sprouts, and {serve|is|are} taken for a starter.
    </text>
    <change who="serve" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="fire" atLeast="2"/>
    <if who="fire" stat="health" atMost="0"/>
    <text>
      The Count mingles with {found}, and gets a mouthful of cold air. He goes round again, biting
      anything warm that does not reek of garlic.
    </text>
    <change who="not:garlic" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="fire" atLeast="3"/>
    <text>
      {fire} all huddle by the fire. The Count has not had a three-course meal in years, and forgets
      his manners entirely.
    </text>
    <change who="fire" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="fire" atLeast="2"/>
    <text>
      {fire} crowd round the fire. The Count does like his food warm. Across the table, the pudding
      goes unguarded.
    </text>
    <change who="fire" stat="health" by="-4"/>
    <change who="window" trait="constitution" by="1"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="window" atLeast="2"/>
    <if who="window" stat="health" atMost="0"/>
    <text>
      The Count puts a straw into {found}, and it only gurgles. He makes do with anyone who has a
      pulse and no garlic.
    </text>
    <change who="not:garlic" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="window" atLeast="3"/>
    <text>
      {window} line up along the window like bottles. The Count holds a tasting, and does not spit.
    </text>
    <change who="window" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="window" atLeast="2"/>
    <text>
      {window} sit by the window, chilling nicely. The Count mingles with them through a straw. The
      spoons are anybody's.
    </text>
    <change who="window" stat="health" by="-4"/>
    <change who="fire" stat="gold" by="4"/>
    <award who="last:window" quirk="A Cheeky Little Red"/>
  </resolution>
  <resolution outcome="success">
    <if chose="fire"/>
    <if chose="window"/>
    <text>
      {fire} on one side, {window} on the other. The Count dithers between them until sunrise, and
      has to be swept up. {fire} gets the spoons, and {window} the pudding.
    </text>
    <change who="fire" stat="gold" by="4"/>
    <change who="window" trait="constitution" by="1"/>
  </resolution>
  <resolution id="spill" outcome="success">
    <if chose="serve"/>
    <roll who="serve" trait="wisdom" dc="16"/>
    <text>
      The table is nearly bare, but {roller} spills the sprouts on purpose. The Count simply has to
      count them. You let yourselves out.
    </text>
  </resolution>
  <resolution>
    <if chose="serve"/>
    <if told="spill" not="true"/>
    <text>
      {roller} tries to distract the Count with the sprouts. He has never cared for vegetables.
    </text>
  </resolution>
  <resolution outcome="failure">
    <text>
      The Count looks at all the empty chairs. He folded the napkins into bats. His lip trembles,
      and slides up. He bites everyone who does not reek of garlic.
    </text>
    <change who="not:garlic" stat="health" by="-4"/>
  </resolution>
</room>
