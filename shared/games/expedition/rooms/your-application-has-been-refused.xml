<!-- A shared alibi: if none of it happened then nobody died, but one claim for injuries proves that it did. -->
<room title="Your Application Has Been Refused" tags="court, finale, goblin" picture="gavel">
  <intro>
    At the exit, a goblin hands you a letter. Your application to enter {room:first} has been
    refused. “So either none of this happened,” he says, “or it is trespass.” He is trying not to
    look at {most:wounds}, to whom it clearly happened. If it did not, of course, then nobody can
    have died of it.
  </intro>

  <choice id="deny" label="Agree that you were never here" hint="Takes two, one alive, or a liar. A claim makes it perjury" ghosts="true"/>
  <choice id="claim" label="Claim for your injuries" hint="6 gold. It proves trespass, and you get the boot as well" ghosts="true">
    <if stat="wounds" atLeast="6"/>
  </choice>
  <choice id="fine" label="Plead guilty, and pay" hint="4 gold and a rap on the knuckles. The rest is not your problem">
    <if stat="gold" atLeast="4"/>
  </choice>
  <choice id="back" label="Walk out backwards, as if arriving" hint="Cowardly. Do not trip, and you will be turned away"/>
  <choice id="appeal" label="Appeal" hint="A long shot at a permit for all. If it fails, you trespassed"/>

  <resolution>
    <if chose="fine"/>
    <text>{fine} {fine|pays|pay} up, and {fine|is|are} rapped with the receipt book.</text>
    <change who="fine" stat="gold" by="-4"/>
    <change who="fine" stat="health" by="-1"/>
  </resolution>
  <resolution id="out">
    <if chose="back"/>
    <roll who="back" trait="dexterity" dc="12"/>
    <text>
      {back} {back|walks|walk} backwards to the gate, asking to be let in. “Certainly not,” says the
      guard, and throws {back} out.
    </text>
    <change who="back" stat="health" by="-1"/>
    <change who="back" stat="cowardice" by="1"/>
  </resolution>
  <resolution>
    <if chose="back"/>
    <if told="out" not="true"/>
    <text>{back} {back|walks|walk} backwards, confidently, down the cellar steps.</text>
    <change who="back" stat="health" by="-4"/>
    <change who="back" stat="cowardice" by="1"/>
  </resolution>
  <resolution>
    <if who="party" quirk="Only Has a Quick Question"/>
    <text>
      The clerk at the next window waves to {found}, and is told that she must be mistaken.
    </text>
  </resolution>
  <resolution>
    <if who="party" quirk="Ate the Bill"/>
    <text>
      There is also an unpaid bill, but {found} ate it, and it is agreed that it never happened
      either.
    </text>
    <change who="found" stat="gold" by="1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="appeal"/>
    <roll who="appeal" trait="intelligence" dc="17"/>
    <text>
      {roller} appeals, on the ground that the letter was delivered to people who are not here. A
      permit is issued, backdated, and stapled on.
    </text>
    <change who="not:fine" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="claim"/>
    <text>
      {claim} {claim|presents|present} a list of injuries, headed {room:worst}. It is paid in full,
      and entered as Exhibit A. The boot for trespass is on a wheel.
    </text>
    <change who="claim" stat="gold" by="6"/>
    <change who="claim" stat="health" by="-3"/>
    <change who="deny" stat="health" by="-4"/>
    <change who="appeal" stat="health" by="-3"/>
  </resolution>
  <resolution id="never">
    <if chose="deny" atLeast="2"/>
    <if who="deny" stat="health" atLeast="1"/>
    <roll who="deny" trait="charisma" dc="10"/>
    <text>
      {deny} have never heard of {room:last}, and got these bruises at home. The goblin rubs you out
      of the book, which stings.
    </text>
    <change who="deny" stat="health" by="-1"/>
  </resolution>
  <resolution id="fibbed">
    <if chose="deny" exactly="1"/>
    <if who="deny" stat="lies" atLeast="1"/>
    <roll who="deny" trait="charisma" dc="9"/>
    <text>
      {deny} has had some practice at this, and has never been here so convincingly that the goblin
      asks for directions. He rubs you out of the book, which stings.
    </text>
    <change who="deny" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <if told="never"/>
    <if who="ghosts"/>
    <text>
      It follows that the death of {ghosts} was unauthorised. It is cancelled, with a warning. You
      all go home from where you have not been.
    </text>
    <change who="ghosts" stat="health" by="1"/>
    <award who="ghosts" quirk="Never Actually Died"/>
  </resolution>
  <resolution outcome="success">
    <if told="never"/>
    <text>None of it happened. You are asked to fill in a short survey about how it was.</text>
  </resolution>
  <resolution outcome="success">
    <if told="fibbed"/>
    <text>
      One witness is not enough to undo anything, but it will do for a door. It is held open, for
      nobody.
    </text>
  </resolution>
  <resolution outcome="failure">
    <if chose="deny"/>
    <text>
      {deny} {deny|was|were} never here. The goblin holds up a boot, found in {room:worst}, with a
      name tape in it. That is perjury. He has a boot of his own.
    </text>
    <change who="deny" stat="health" by="-4"/>
    <change who="appeal" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      Trespass it is. Anyone who has not settled is served with a notice to quit, and it is wrapped
      round a brick.
    </text>
    <change who="appeal" stat="health" by="-3"/>
  </resolution>
</room>
