<!-- A trial where cowardice is evidence: one coward who pleads innocent sinks everyone who has not owned up. -->
<room title="The Evidence" tags="court, law" picture="gavel">
  <intro>
    You are charged with Running Away, Hiding, and Looking as if You Might. The prosecution has been
    following you since the entrance, with a notebook. The judge's hammer is on a very long handle.
  </intro>

  <choice id="deny" label="Plead not guilty" hint="Pays. A cowardly pleader or a witness brings the hammer down"/>
  <choice id="admit" label="Plead guilty" hint="A sure, modest punishment that wipes off some cowardice"/>
  <choice id="speak" label="Speak for the defence" hint="Charisma may clear all. If not, mind the hammer. Two cancel out" ghosts="true"/>
  <choice id="bribe" label="Lend the judge 4 gold" hint="May end the trial, if deft and alone. If not, mind the hammer">
    <if stat="gold" atLeast="4"/>
  </choice>
  <choice id="sing" label="Give evidence against your friends, again" hint="Pays, and spoils any plea of not guilty. No hammer, one turnip">
    <if quirk="Star Witness"/>
  </choice>

  <resolution>
    <if chose="admit"/>
    <text>
      {admit} {admit|owns|own} up, {admit|gets|get} one tap of the hammer, and {admit|feels|feel}
      much better for it.
    </text>
    <change who="admit" stat="health" by="-2"/>
    <change who="admit" stat="cowardice" by="-2"/>
  </resolution>
  <resolution>
    <if chose="sing"/>
    <text>
      {sing} {sing|greets|greet} the usher by name, and {sing|has|have} brought the diagrams, for
      the usual fee. The gallery throws the usual turnip.
    </text>
    <change who="sing" stat="gold" by="3"/>
    <change who="sing" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="bribe" exactly="1"/>
    <roll who="bribe" trait="dexterity" dc="10"/>
    <text>
      {bribe} drops something heavy into the judge's wig. The judge finds you all innocent, and the
      prosecution guilty.
    </text>
    <change who="bribe" stat="gold" by="-4"/>
  </resolution>
  <resolution>
    <if chose="bribe" exactly="1"/>
    <text>{bribe} aims for the wig and misses. The coins roll round the court for some time.</text>
    <change who="bribe" stat="gold" by="-4"/>
  </resolution>
  <resolution>
    <if chose="bribe" atLeast="2"/>
    <text>
      {bribe} find themselves holding hands inside the judge's wig. The judge is shocked, and keeps
      the money.
    </text>
    <change who="bribe" stat="gold" by="-4"/>
  </resolution>
  <resolution id="argued" outcome="success">
    <if chose="speak" exactly="1"/>
    <roll who="speak" trait="charisma" dc="14"/>
    <text>
      {speak} argues that the world is round, so you were really running towards the danger. The
      jury has to be helped from the room.
    </text>
  </resolution>
  <resolution>
    <if chose="speak" exactly="1"/>
    <if told="argued" not="true"/>
    <text>{speak} speaks for the defence, and reminds the judge of two more charges.</text>
  </resolution>
  <resolution>
    <if chose="speak" atLeast="2"/>
    <text>{speak} rise for the defence, and object to one another until lunch.</text>
  </resolution>
  <resolution outcome="failure">
    <if who="deny" stat="cowardice" atLeast="1"/>
    <text>
      Exhibit A is a set of footprints, far apart and pointing away. They fit {found}. For that fib,
      the hammer falls on all who have not confessed or turned witness.
    </text>
    <change who="deny" stat="health" by="-5"/>
    <change who="speak" stat="health" by="-5"/>
    <change who="bribe" stat="health" by="-5"/>
  </resolution>
  <resolution outcome="success">
    <if chose="deny"/>
    <if chose="sing" not="true"/>
    <text>
      The prosecution goes through the notebook twice, and has nothing on {deny} but a small squeak.
      Case dismissed, with costs.
    </text>
    <change who="deny" stat="gold" by="3"/>
    <award who="deny" quirk="Officially Brave"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      No plea is left standing that the judge cares to believe. “Guilty,” he says, and reaches the
      unrepentant without getting up.
    </text>
    <change who="deny" stat="health" by="-5"/>
    <change who="speak" stat="health" by="-5"/>
    <change who="bribe" stat="health" by="-5"/>
  </resolution>
</room>
