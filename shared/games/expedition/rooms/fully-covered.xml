<!-- Insurance: the insured would rather sink, and the boat floats only if the uninsured bail. -->
<room title="Fully Covered" tags="court, sea, money" picture="anchor">
  <intro>
    The royal barge leaks. On the quay, a goblin in a cork suit is selling insurance, and will not
    be coming with you. “Best thing that could happen, sinking,” he says. “For some.” There are
    buckets, and a large bung.
  </intro>

  <choice id="cover" label="Buy a policy for 2 gold" hint="If she sinks, 7 gold and no worse than bruises">
    <if stat="gold" atLeast="2"/>
  </choice>
  <choice id="bail" label="Bail" hint="Two are enough, if the bung stays in. One needs Constitution" ghosts="true"/>
  <choice id="bung" label="Pull out the bung, for a cut" hint="Sinks her unless mended. 3 gold a policy. With none, you sink" ghosts="true"/>
  <choice id="deck" label="Take a deckchair" hint="Finds 2 gold if she floats. If not, you go down with her"/>
  <choice id="print" label="Read the small print aloud" hint="Wisdom may get her mended. If she sinks, so do you">
    <if trait="wisdom" atLeast="14"/>
  </choice>

  <resolution>
    <if chose="cover"/>
    <text>{cover} {cover|pays|pay} up, and {cover|is|are} buttoned into cork.</text>
    <change who="cover" stat="gold" by="-2"/>
  </resolution>
  <resolution>
    <if chose="deck"/>
    <text>
      {deck} {deck|unfolds a deckchair|unfold deckchairs}. There is change in the canvas, which will
      be nice so long as she floats.
    </text>
  </resolution>
  <resolution id="clause" outcome="success">
    <roll who="print" trait="wisdom" dc="15"/>
    <text>
      {roller} finds clause 90, by which the insurer goes down with the ship. He has her mended in
      four minutes, and nails the bung in.
    </text>
    <change who="deck" stat="gold" by="2"/>
  </resolution>
  <resolution>
    <if chose="print"/>
    <if told="clause" not="true"/>
    <text>
      {roller} reads the small print aloud. It gets smaller, and then it is just a dead fly.
    </text>
  </resolution>
  <resolution outcome="failure">
    <if chose="bung"/>
    <if chose="cover"/>
    <text>
      {bung} {bung|winks|wink} at {cover} and {bung|pulls|pull} the bung. It is a terrible tragedy,
      and it pays them all nicely. The boat is never seen again, and anybody who was not in on it
      goes looking.
    </text>
    <change who="others" stat="health" by="-5"/>
    <change who="cover" stat="gold" by="7"/>
    <change who="bung" stat="gold" by="3" per="cover"/>
    <change who="cover" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="bung"/>
    <text>
      {bung} {bung|pulls|pull} the bung, and {bung|looks|look} round for somebody to wink at. Nobody
      bought a policy. You sink for free.
    </text>
    <change who="party" stat="health" by="-5"/>
    <award who="first:bung" quirk="Kept the Bung"/>
  </resolution>
  <resolution outcome="success">
    <if chose="bail" atLeast="2"/>
    <text>
      {bail} bail like heroes, and the barge arrives. Anybody in a cork suit tries hard to look
      pleased.
    </text>
    <change who="deck" stat="gold" by="2"/>
  </resolution>
  <resolution id="alone" outcome="success">
    <roll who="bail" trait="constitution" dc="12"/>
    <text>
      {bail} moves the entire harbour from one side of the hull to the other, alone, with blisters
      and an audience.
    </text>
    <change who="bail" stat="health" by="-1"/>
    <change who="deck" stat="gold" by="2"/>
  </resolution>
  <resolution>
    <if chose="bail"/>
    <if told="alone" not="true"/>
    <text>{bail} bails alone, and runs out of arms long before the harbour runs out of water.</text>
  </resolution>
  <resolution outcome="failure">
    <if chose="cover"/>
    <text>
      There is not nearly enough bailing. {cover} {cover|bobs|bob} ashore, bruised, and counting the
      money. Anybody uninsured walks, along the bottom.
    </text>
    <change who="not:cover" stat="health" by="-5"/>
    <change who="cover" stat="health" by="-2"/>
    <change who="cover" stat="gold" by="7"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      Too few buckets, and not one policy. Down she goes. The goblin watches the bubbles, and adds
      you to his sales talk.
    </text>
    <change who="party" stat="health" by="-5"/>
  </resolution>
</room>
