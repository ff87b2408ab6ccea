<!-- Insurance: the insured would rather sink, and the boat floats only if the uninsured bail. -->
<room title="Fully Covered" tags="court, sea, money" picture="anchor">
  <intro>
    The royal barge leaks. On the quay, a goblin in a cork suit is selling insurance, and will not
    be coming with you. “Best thing that could happen, sinking,” he says. “For some.” There are
    buckets, and a large bung.
  </intro>

  <choice id="cover" label="Buy a policy for 2 gold" hint="A cork suit, and 7 gold if she sinks">
    <if stat="gold" atLeast="2"/>
  </choice>
  <choice id="bail" label="Bail" hint="Two are enough. One needs Constitution"/>
  <choice id="bung" label="Pull out the bung, for a cut" hint="Sinks her. Each policy holder pays you 3 gold, and holds you up"/>
  <choice id="deck" label="Take a deckchair" hint="Restful if she floats. No use if she sinks"/>
  <choice id="print" label="Read the small print aloud" hint="Might frighten the insurer into mending her">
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
      {deck} {deck|unfolds a deckchair|unfold deckchairs}. The rest will do a power of good, so long
      as she floats.
    </text>
  </resolution>
  <resolution id="clause" outcome="success">
    <roll who="print" trait="wisdom" dc="12"/>
    <text>
      {roller} finds clause 90, by which the insurer goes down with the ship. He has her mended in
      four minutes, and nails the bung in.
    </text>
    <change who="deck" stat="health" by="2"/>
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
      and it pays them all nicely. Anybody not in on it hits the bottom.
    </text>
    <change who="others" stat="health" by="-5"/>
    <change who="cover" stat="gold" by="7"/>
    <change who="bung" stat="gold" by="3" per="cover"/>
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
    <change who="deck" stat="health" by="2"/>
  </resolution>
  <resolution id="alone" outcome="success">
    <roll who="bail" trait="constitution" dc="12"/>
    <text>
      {bail} moves the entire harbour from one side of the hull to the other, alone, with blisters
      and an audience.
    </text>
    <change who="bail" stat="health" by="-1"/>
    <change who="deck" stat="health" by="2"/>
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
