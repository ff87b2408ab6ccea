<!-- Chicken: the boldest takes the prize, unless somebody else is just as bold. -->
<room title="The Chopping Board" tags="kitchen, giant, dare" picture="cleaver">
  <intro>
    You are lying in a row of carrots. The cleaver is working its way along. The kitchen rats have
    put up a purse for whoever moves last, and will only show you the way out if they get some
    sport.
  </intro>

  <choice id="roll" label="Roll off now" hint="Shameful. Hurt anyway if the sport goes wrong, or there is none"/>
  <choice id="late" label="Jump at the last carrot" hint="Dexterity wins the purse if nobody stays. A nick at best"/>
  <choice id="stay" label="Do not move at all" hint="Alone, keep still for the purse and a bruise. Two are chopped" ghosts="true"/>
  <choice id="bet" label="Slip away and bet on a chopping" hint="Stake 2 gold. Pays if two stay. Any mishap hurts you too" ghosts="true">
    <if stat="gold" atLeast="2"/>
  </choice>
  <choice id="ride" label="Grab the cleaver by the handle" hint="Pays, stings, and counts as sport. A friend's slip still hurts">
    <if quirk="Left Holding the Handle"/>
  </choice>

  <resolution>
    <if chose="roll"/>
    <text>
      {roll} {roll|leaves|leave} while the cleaver is still in another part of the kitchen.
    </text>
    <change who="roll" stat="cowardice" by="1"/>
  </resolution>
  <resolution>
    <if chose="ride"/>
    <text>
      {ride} {ride|is|are} left holding the handle again, and for once it is the right end. The rats
      throw coins, hard.
    </text>
    <change who="ride" stat="gold" by="2"/>
    <change who="ride" stat="health" by="-1"/>
  </resolution>
  <resolution>
    <if chose="bet"/>
    <if chose="stay" atMost="1"/>
    <text>
      {bet} {bet|bets|bet} on a double chopping, and {bet|looks|look} a little too sorry to lose.
    </text>
    <change who="bet" stat="gold" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="stay" atLeast="2"/>
    <text>
      {stay} lie there, each waiting for the other to crack. The cook does a rough chop, then sweeps
      the floor for stragglers. The rats pay out on any bets.
    </text>
    <change who="stay" stat="health" by="-6"/>
    <change who="late" stat="health" by="-3"/>
    <change who="roll" stat="health" by="-2"/>
    <change who="bet" stat="gold" by="6"/>
    <change who="bet" stat="health" by="-2"/>
  </resolution>
  <resolution>
    <if chose="stay"/>
    <if chose="late"/>
    <text>
      {late} {late|jumps|jump} at the last carrot, and {late|loses|lose} both a heel and the
      contest.
    </text>
    <change who="late" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="stay"/>
    <roll who="stay" trait="constitution" dc="9"/>
    <text>
      {stay} does not so much as blink. “That one's gone off,” says the cook, and tosses the winner
      on the floor. The cheering rats bring the purse.
    </text>
    <change who="stay" stat="gold" by="8"/>
    <change who="stay" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="stay"/>
    <text>
      {stay} holds out magnificently, then hiccups. The cook decides that the whole bunch needs
      tenderising.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="late"/>
    <roll who="late" trait="dexterity" dc="12"/>
    <text>
      {late} {late|leaps|leap} with the blade so close that it counts as a haircut. The rats pay up.
    </text>
    <change who="late" stat="gold" by="6" split="true"/>
    <change who="late" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="late"/>
    <text>
      {late} {late|miscounts|miscount} the carrots, and will be quicker next time. The cook goes
      looking for whatever else is screaming.
    </text>
    <change who="late" stat="health" by="-4"/>
    <change who="not:late" stat="health" by="-2"/>
    <change who="late" trait="dexterity" by="1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="ride"/>
    <text>
      The rats agree that it was not strictly the sport they asked for, but show you the drain.
    </text>
  </resolution>
  <resolution outcome="failure">
    <text>
      The cleaver chops some carrots. The rats have paid for seats, and they come down to get their
      money's worth.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
</room>
