<!-- A race to be first: one coffin, and everyone who is second meets the lid. -->
<room title="Musical Coffins" tags="crypt, party, race" picture="coffin">
  <intro>
    It is Lady Marrow's four hundredth birthday, and you are playing Musical Coffins. There is one
    coffin left, with a prize inside. If she wins again, she will want another go. The organ stops.
  </intro>

  <choice id="dive" label="Dive for the coffin" hint="The first may win, bar feet and hiders. The rest hit the lid" ghosts="true"/>
  <choice id="trip" label="Stick out a foot" hint="May win, if picked before a dive. Too late, or two feet, hurts" ghosts="true"/>
  <choice id="dance" label="Carry on dancing" hint="Out, with sore feet. If nobody beats her, everyone suffers"/>
  <choice id="early" label="Have been hiding in it all along" hint="Beats any dive. If two are hiding, everyone gets the bumps">
    <if stat="cowardice" atLeast="2"/>
  </choice>

  <resolution outcome="failure">
    <if chose="early" atLeast="2"/>
    <text>
      The lid comes off to reveal {early}, packed like sardines. Lady Marrow calls it cheating, and
      gives everybody the bumps. Four hundred of them.
    </text>
    <change who="early" stat="cowardice" by="1"/>
    <change who="party" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="early"/>
    <text>
      The coffin is already occupied. {early} has been in there since the first loud noise, and wins
      the prize. Anyone diving finds the lid bolted.
    </text>
    <change who="early" stat="gold" by="4"/>
    <change who="early" stat="cowardice" by="1"/>
    <change who="dive" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="trip" atLeast="2"/>
    <text>
      {trip} each stick out a foot, and between them bring down the birthday girl. She goes
      everywhere. Her nephews want a word with you all.
    </text>
    <change who="trip" stat="health" by="-5"/>
    <change who="not:trip" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="trip" before="dive"/>
    <if chose="dive"/>
    <text>
      {dive} {dive|goes|go} over {trip}'s foot, and on into the organ. {trip} steps into the coffin
      like someone getting into a bath, and sits on the prize.
    </text>
    <change who="dive" stat="health" by="-3"/>
    <change who="trip" stat="gold" by="6"/>
  </resolution>
  <resolution>
    <if chose="dance"/>
    <if chose="dive"/>
    <text>{dance} {dance|carries|carry} on dancing, right where people are about to run.</text>
  </resolution>
  <resolution outcome="success">
    <if chose="dive" atMost="1" not="true"/>
    <if who="first:dive"/>
    <if chose="trip dance" atMost="2"/>
    <text>
      {first:dive} lands on the prize and pulls the lid shut. {last:dive} arrives last, by the sound
      of it. Any feet left on the dance floor are trodden on.
    </text>
    <change who="first:dive" stat="gold" by="5"/>
    <change who="others" stat="health" by="-3"/>
    <change who="trip" stat="health" by="-2"/>
    <change who="dance" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="dive"/>
    <roll who="dive" trait="dexterity" dc="8"/>
    <text>
      {dive} beats Lady Marrow to the prize by a nose, which she has not got. Any feet left on the
      dance floor are trodden on.
    </text>
    <change who="dive" stat="gold" by="5"/>
    <change who="trip" stat="health" by="-2"/>
    <change who="dance" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="dive"/>
    <text>
      {dive} has a clear run, and dives beautifully into the cake. Lady Marrow wins. You play sixty
      more rounds, until everything aches.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      Not one of you dives. Lady Marrow totters to the coffin in her own time. “Again!” she cries.
      The dead do not get tired. You do.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
</room>
