<!-- A shared signal: the knocks add up, and a ghost in the party adds one of its own. -->
<room title="Is Anybody There" tags="crypt, ghost, party" picture="ghost">
  <intro>
    Six ghosts are holding a seance to contact the living. You are under the table. “Knock once for
    yes, twice for no.” They are hoping for yes, and all your knocks add up. If you have dead of
    your own, they will give one knock for certain, and may add more.
  </intro>

  <choice id="knock" label="Knock" hint="One knock in all pays. Two hurt a little, and three a lot" ghosts="true"/>
  <choice id="hush" label="Keep quite still" hint="Leaves it to somebody else. Silence gets furniture thrown"/>
  <choice id="show" label="Rise up through the tablecloth" hint="Strength may save a silence. Painful if a friend knocks"/>
  <choice id="shush" label="Sit on your ghost's hands" hint="Stops the one sure knock from your dead. Painfully cold">
    <if who="ghosts"/>
  </choice>

  <resolution id="extra">
    <if who="ghosts"/>
    <if chose="shush" not="true"/>
    <text>
      {ghosts} {ghosts|has|have} been longing to join in with something, and {ghosts|gets|get} in
      one knock straight away.
    </text>
  </resolution>
  <resolution>
    <if chose="shush"/>
    <text>
      {shush} {shush|sits|sit} on {ghosts}, hands and all. It is like sitting in a puddle in
      January.
    </text>
    <change who="shush" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <if told="extra"/>
    <if chose="knock" atLeast="2"/>
    <text>
      {knock} knock on top of that. That is not an answer. That is plumbing. The ghosts send for a
      man with a very large spanner.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="knock" atLeast="3"/>
    <text>
      {knock} all knock. “It's an infestation!” shrieks the medium. They have you exorcised, which
      for the living is done with a shovel.
    </text>
    <change who="party" stat="health" by="-5"/>
  </resolution>
  <resolution>
    <if chose="show"/>
    <if chose="knock"/>
    <text>
      The knocking has barely begun when {show} {show|looms|loom} up, horribly pink and breathing,
      and {show|is|are} beaten back down with a cushion.
    </text>
    <change who="show" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <if told="extra"/>
    <if chose="knock"/>
    <text>
      {knock} makes it two. “No,” sighs the medium. “Well, it was good of them to say.” They drift
      off through you, one by one, like a bad draught.
    </text>
    <change who="party" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <if told="extra"/>
    <text>
      One knock! The ghosts are thrilled to have reached the living. It seems unkind to explain. You
      leave with the offerings.
    </text>
    <change who="party" stat="gold" by="2"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="knock" exactly="2"/>
    <text>
      {first:knock} knocks. So does {last:knock}. “No,” sighs the medium. “Well, it was good of them
      to say.” They fold up the table, with you in it.
    </text>
    <change who="party" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="knock"/>
    <text>
      {knock} knocks once. Sensation! The ghosts ask whether it is peaceful, being alive, and push
      money under the cloth.
    </text>
    <change who="knock" stat="gold" by="5"/>
  </resolution>
  <resolution id="risen" outcome="success">
    <if chose="show"/>
    <roll who="show" trait="strength" dc="9"/>
    <text>
      {show} {show|rises|rise} up with the whole table, moaning about rent and sore feet. It is the
      best seance they have ever had, and they tip.
    </text>
    <change who="show" stat="gold" by="3"/>
  </resolution>
  <resolution>
    <if chose="show"/>
    <if told="risen" not="true"/>
    <text>
      {roller} tries to rise up through the table. It is solid oak, and stays where it is.
    </text>
  </resolution>
  <resolution outcome="failure">
    <if chose="hush"/>
    <text>
      {hush} {hush|keeps|keep} beautifully still. With no answer from the living, the ghosts move on
      to their other hobby, which is throwing furniture.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      There is a lot of scuffling under the table, but not one knock. The ghosts put it down to
      rats, and let the dog in.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
</room>
