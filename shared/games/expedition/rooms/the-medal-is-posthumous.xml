<!-- A contest in modesty: somebody must take the honour, and a bad record is the best excuse. -->
<room title="The Medal Is Posthumous" tags="court, finale, goblin" picture="crown">
  <intro>
    The Goblin King has a medal for your conduct in {room:worst}, and eight gold to go with it.
    Unfortunately it is engraved POSTHUMOUS, and a goblin with a mallet is here to avoid waste. The
    King was thinking of {most:firsts}, who was most often first. If nobody will have it, it goes to
    the whole unit.
  </intro>

  <choice id="accept" label="Accept, and brace" hint="The first gets gold and mallet. Fall well. A crowd is fined"/>
  <choice id="praise" label="Speak warmly of whoever led the way" hint="Two good speeches pin it on the leader. Poor ones, on the unit" ghosts="true"/>
  <choice id="unfit" label="Prove that you do not deserve it" hint="You have lied before. Leave the unit, for 2 gold and a kick">
    <if stat="lies" atLeast="1"/>
  </choice>
  <choice id="late" label="Suggest that it would suit the dead" hint="Needs a ghost or a wreck, and a legal mind. He hates a pedant" ghosts="true"/>
  <choice id="modest" label="Say that it was a team effort" hint="Two can get the mallet shared out thinly. One cannot"/>

  <resolution>
    <if chose="unfit"/>
    <text>
      {unfit} {unfit|produces|produce} evidence of broken promises, with dates. The King is
      disgusted, and has {unfit} drummed out, as the drum.
    </text>
    <change who="unfit" stat="gold" by="-2"/>
    <change who="unfit" stat="cowardice" by="1"/>
    <change who="unfit" stat="health" by="-1"/>
  </resolution>
  <resolution>
    <if who="party" quirk="Officially Brave"/>
    <text>
      The clerk notes that {found} {found|is|are} already Officially Brave, and owed expenses.
    </text>
    <change who="found" stat="gold" by="2"/>
  </resolution>
  <resolution>
    <if who="party" quirk="Misses the Donkey"/>
    <text>
      There is a minute's silence for the donkey. {found} {found|has|have} to be given a chair.
    </text>
  </resolution>
  <resolution>
    <if chose="accept" atLeast="2"/>
    <text>{accept} all step up. The King fines them for pushing, and takes the nearest.</text>
    <change who="accept" stat="gold" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="accept"/>
    <roll who="first:accept" trait="dexterity" dc="11"/>
    <text>
      {roller} falls over just as the mallet lands, and lies in state until the King has gone. It is
      a beautiful ceremony.
    </text>
    <change who="roller" stat="health" by="-4"/>
    <change who="roller" stat="gold" by="8"/>
    <award who="roller" quirk="Decorated Posthumously"/>
  </resolution>
  <resolution outcome="success">
    <if chose="accept"/>
    <text>
      {first:accept} kneels. The anthem is one note long, and it is played on the head. “Ow,” says
      the late hero. The King pretends not to hear.
    </text>
    <change who="first:accept" stat="health" by="-7"/>
    <change who="first:accept" stat="gold" by="8"/>
    <award who="first:accept" quirk="Decorated Posthumously"/>
  </resolution>
  <resolution outcome="success">
    <if chose="praise" atLeast="2"/>
    <roll who="praise" trait="wisdom" dc="13"/>
    <text>
      {praise} tell how {most:firsts} always had to be first, ever since {room:first}. “Really, it
      was noth—” says {most:firsts}.
    </text>
    <change who="most:firsts" stat="health" by="-6"/>
    <change who="most:firsts" stat="gold" by="8"/>
    <change who="praise" stat="gold" by="2"/>
    <award who="most:firsts" quirk="Decorated Posthumously"/>
  </resolution>
  <resolution outcome="success">
    <if chose="modest" atLeast="2"/>
    <text>
      {modest} could not have done it without everybody. The medal is sawn up, and you are each made
      slightly posthumous.
    </text>
    <change who="not:unfit" stat="health" by="-2"/>
    <change who="not:unfit" stat="gold" by="2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="late"/>
    <if who="ghosts"/>
    <roll who="late" trait="intelligence" dc="15"/>
    <text>
      {roller} observes that {ghosts} {ghosts|meets|meet} the requirements already. The medal is
      pinned on, and drops through. The mallet goblin, cheated, does everybody's toes.
    </text>
    <change who="ghosts" stat="gold" by="8" split="true"/>
    <change who="party" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="late"/>
    <if who="party" stat="wounds" atLeast="12"/>
    <roll who="late" trait="intelligence" dc="16"/>
    <text>
      {roller} invites the King to look at {most:wounds}. The royal doctor agrees that it is near
      enough. The mallet is only a formality.
    </text>
    <change who="most:wounds" stat="health" by="-2"/>
    <change who="most:wounds" stat="gold" by="8"/>
  </resolution>
  <resolution outcome="success">
    <if who="party" quirk="Certified True Copy"/>
    <roll who="found" trait="charisma" dc="15"/>
    <text>
      {roller} produces a certificate: this is only a copy, and the original should have the honour.
      They are still looking. You are shoved out by the side door.
    </text>
    <change who="party" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="late"/>
    <text>
      The King does not care for the point of law raised by {late}. He decorates the whole unit,
      with a bar for the lawyers.
    </text>
    <change who="late" stat="health" by="-5"/>
    <change who="praise" stat="health" by="-4"/>
    <change who="modest" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      No one name stands out. “Then it goes to all who deserve it,” says the King, wiping his eye.
      The goblin spits on his hands.
    </text>
    <change who="praise" stat="health" by="-4"/>
    <change who="modest" stat="health" by="-4"/>
  </resolution>
</room>
