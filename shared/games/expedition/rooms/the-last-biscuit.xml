<!-- A mutiny: safe in a majority, the plank in a minority, and loyalty pays only if it fails. -->
<room title="The Last Biscuit" tags="sea, pirates" next="seats-for-two" picture="pirate">
  <intro>
    Captain Gristle has pressed you into the crew, and has just eaten the last biscuit, slowly, in
    front of everyone. There is muttering. The mutiny is at eight bells, if enough people turn up.
  </intro>

  <choice id="rise" label="Join the mutiny" hint="Needs two, and more than any other choice. Cuts, or the plank" ghosts="true"/>
  <choice id="loyal" label="Stand by the captain" hint="Paid if the living walk the plank. Most other endings hurt" ghosts="true"/>
  <choice id="swab" label="Swab the deck and see who wins" hint="Cowardly: 2 gold and splinters. Worse if the captain stays"/>
  <choice id="gun" label="Pick up a cannon and complain" hint="A mutiny of your own, with Strength. Drop it, and you suffer">
    <if trait="strength" atLeast="14"/>
  </choice>

  <resolution>
    <if chose="swab"/>
    <text>
      {swab} {swab|swabs|swab} one plank until it is thinner than the rest, and {swab|finds|find}
      the cook's savings under it, among the splinters.
    </text>
    <change who="swab" stat="cowardice" by="1"/>
    <change who="swab" stat="gold" by="2"/>
    <change who="swab" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <if most="rise"/>
    <if chose="rise" atLeast="2"/>
    <if chose="loyal"/>
    <text>
      {rise} fight their way, with a few cuts, to the cash box, just as {loyal} {loyal|calls|call}
      for three cheers for the captain. {first:rise} gets the hat. {loyal} {loyal|gets|get} the
      bilge.
    </text>
    <change who="loyal" stat="health" by="-5"/>
    <change who="rise" stat="health" by="-1"/>
    <change who="rise" stat="gold" by="2"/>
    <award who="first:rise" quirk="Captain, Technically"/>
  </resolution>
  <resolution outcome="success">
    <if most="rise"/>
    <if chose="rise" atLeast="2"/>
    <text>
      {rise} take the ship and its cash box, at the cost of a few cuts, and leave the captain on a
      rock with the crumbs. {first:rise} reaches the hat first.
    </text>
    <change who="rise" stat="health" by="-1"/>
    <change who="rise" stat="gold" by="2"/>
    <award who="first:rise" quirk="Captain, Technically"/>
  </resolution>
  <resolution id="cannon" outcome="success">
    <roll who="gun" trait="strength" dc="15"/>
    <text>
      {roller} tucks a cannon under one arm and asks about biscuits. The captain retires on the
      spot, for health reasons.
    </text>
    <award who="roller" quirk="Captain, Technically"/>
  </resolution>
  <resolution>
    <if chose="gun"/>
    <if chose="rise"/>
    <if told="cannon" not="true"/>
    <text>{roller} picks up a cannon to complain, and cannot get it past the knees.</text>
  </resolution>
  <resolution outcome="failure">
    <if who="rise" stat="health" atMost="0" every="true"/>
    <text>
      {rise} {rise|mutinies|mutiny}, {rise|walks|walk} the plank, and {rise|keeps|keep} on walking.
      The captain feels cheated, and takes it out on the living.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="rise"/>
    <text>
      {rise} {rise|storms|storm} the quarterdeck, {rise|shouts|shout} “Now!” and {rise|looks|look}
      round for everybody else. It is a short plank, and all troublemakers walk it. Anybody loyal is
      paid to watch. Anybody swabbing is trodden on.
    </text>
    <change who="rise" stat="health" by="-5"/>
    <change who="gun" stat="health" by="-5"/>
    <change who="loyal" stat="gold" by="3"/>
    <change who="swab" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="gun"/>
    <text>
      {roller} drops the cannon. It goes through three decks and then the bottom. You all spend the
      night as the plug.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      Eight bells. Somebody coughs. With no mutiny to put down, the captain fancies water-skiing,
      and you are the oars. Loyal oars get a tip.
    </text>
    <change who="party" stat="health" by="-4"/>
    <change who="loyal" stat="gold" by="2"/>
  </resolution>
</room>
