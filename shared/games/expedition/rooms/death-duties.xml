<!-- The richest is the target: shield them, sell them, or make sure that it is somebody else. -->
<room title="Death Duties" tags="crypt, court, money" picture="scales">
  <intro>
    A dusty inspector blocks the stair. He collects death duties in advance, to save time, and only
    ever from the richest. He has not yet worked out who that is. {richest} is trying not to clink.
  </intro>

  <choice id="tell" label="Have a quiet word about the richest" hint="Paid, and the richest is mangled, even you. Two tellers suffer" ghosts="true"/>
  <choice id="huddle" label="Close ranks and look poor" hint="Wisdom may fool him, if nobody informs. Fail, and be mangled" ghosts="true"/>
  <choice id="dead" label="Lie down and claim to have paid" hint="Cowardly, and he checks with a pin. Worse may still follow"/>
  <choice id="dump" label="Drop 4 gold down a grating" hint="Somebody else may be richest then. You can still be hurt">
    <if stat="gold" atLeast="4"/>
  </choice>
  <choice id="heir" label="Have your late aunt speak to him" hint="Sees him off. She will want 5 gold back, and your ear">
    <if quirk="Sole Heir"/>
    <if stat="gold" atLeast="5"/>
  </choice>

  <resolution>
    <if chose="dump"/>
    <text>{dump} {dump|coughs|cough} loudly over the sound of coins going down a drain.</text>
    <change who="dump" stat="gold" by="-4"/>
  </resolution>
  <resolution>
    <if chose="dead"/>
    <text>{dead} {dead|claims|claim} to be dead already. The inspector has a pin for that.</text>
    <change who="dead" stat="health" by="-1"/>
    <change who="dead" stat="cowardice" by="1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="heir"/>
    <text>
      {heir} {heir|sends|send} for Great-Aunt Agony. She knew the inspector when he was in short
      shrouds, and says so until he leaves. She charges for the visit, and twists an ear.
    </text>
    <change who="heir" stat="gold" by="-5"/>
    <change who="heir" stat="health" by="-2"/>
  </resolution>
  <resolution>
    <if chose="tell"/>
    <if who="not:tell" quirk="Sole Heir"/>
    <text>
      {tell} also {tell|mentions|mention} a recent inheritance. The inspector helps himself to most
      of it, thanks {found}, and pays for the tip.
    </text>
    <change who="found" stat="gold" by="-6"/>
    <change who="tell" stat="gold" by="2"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="tell" atLeast="2"/>
    <text>
      {tell} are so keen to help that the inspector wonders what they are hiding. He puts everyone
      still standing through the mangle.
    </text>
    <change who="tell" stat="health" by="-5"/>
    <change who="huddle" stat="health" by="-4"/>
    <change who="dump" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="tell"/>
    <text>
      {tell} murmurs a name. {richest} is put through a small official mangle until the coins come
      out, and {tell} gets a receipt and a percentage.
    </text>
    <change who="richest" stat="health" by="-4"/>
    <change who="richest" stat="gold" by="-5"/>
    <change who="tell" stat="gold" by="3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="huddle"/>
    <roll who="huddle" trait="wisdom" dc="15"/>
    <text>
      {huddle} {huddle|looks|look} so thoroughly hard up that the inspector presses a coin into each
      hand and tells you to buy soup.
    </text>
    <change who="party" stat="gold" by="1"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="huddle"/>
    <text>
      {huddle} {huddle|looks|look} poor, but {richest} clinks, and is taxed. That is conspiracy. The
      mangle takes the conspirators, and nips anyone loitering by the grating.
    </text>
    <change who="huddle" stat="health" by="-4"/>
    <change who="richest" stat="gold" by="-5"/>
    <change who="dump" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      With no one in his way, the inspector simply weighs you. {richest} is heaviest, and is made
      lighter. The rest of the paperwork is stapled to whoever is nearest.
    </text>
    <change who="richest" stat="gold" by="-6"/>
    <change who="party" stat="health" by="-3"/>
  </resolution>
</room>
