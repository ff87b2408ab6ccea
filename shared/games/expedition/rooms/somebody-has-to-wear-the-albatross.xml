<!-- A vote on who pays, in which the candidates are the quickest voter and the slowest. -->
<room title="Somebody Has to Wear the Albatross" tags="sea, animal, vote" picture="anchor">
  <intro>
    An oar has clipped an albatross. It is not dead, but it knows its rights, and wishes to be worn.
    It weighs as much as a sofa, and it reminisces. You must vote on a neck: whoever picks first
    here, or whoever picks last. With no clear winner it takes turns. It falls through ghosts, and
    then boats.
  </intro>

  <choice id="early" label="Vote for whoever picked first" hint="Check that this is not you. A tie hurts everyone" ghosts="true"/>
  <choice id="late" label="Vote for whoever picks last" hint="Check that this will not be you. A tie hurts everyone" ghosts="true"/>
  <choice id="me" label="Offer your own neck" hint="Bear up, and it hurts less. If you buckle, the vote stands"/>
  <choice id="fish" label="Slip it a herring" hint="2 gold. If you are elected, it bites the voters instead">
    <if stat="gold" atLeast="2"/>
  </choice>

  <resolution>
    <if chose="fish"/>
    <text>
      {fish} {fish|shakes|shake} the albatross by the wing. There is a herring in the handshake.
    </text>
    <change who="fish" stat="gold" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="me"/>
    <roll who="first:me" trait="constitution" dc="11"/>
    <text>
      {roller} puts on the albatross, and hears about every headwind since the year of the big cod.
      It is quite slimming.
    </text>
    <change who="roller" stat="health" by="-3"/>
  </resolution>
  <resolution>
    <if chose="me"/>
    <text>
      {first:me} tries on the albatross, and folds up like an ironing board. Back to the vote.
    </text>
    <change who="first:me" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <if most="early"/>
    <if first="fish"/>
    <text>
      The vote goes to {first}. The albatross, smelling of herring, suspects fraud, and takes it up
      with {early}.
    </text>
    <change who="early" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <if most="late"/>
    <if last="fish"/>
    <text>
      The vote goes to {last}. The albatross burps, orders a recount, and counts {late} with its
      beak.
    </text>
    <change who="late" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if most="early"/>
    <if who="first" stat="health" atLeast="1"/>
    <text>
      {first} was so quick to have an opinion, and now has an albatross. “This takes me back,” it
      says, and begins.
    </text>
    <change who="first" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="success">
    <if most="late"/>
    <if who="last" stat="health" atLeast="1"/>
    <text>
      {last} wanted a moment to think, and can now have it under an albatross. It starts with the
      egg, and leaves nothing out.
    </text>
    <change who="last" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <if most="early" not="true"/>
    <if most="late" not="true"/>
    <text>
      No neck has a majority, so the albatross draws up a rota. It bites at each change of shift.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      You elect somebody with no neck to speak of. The albatross drops straight through, and then
      through the bottom of the boat.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
</room>
