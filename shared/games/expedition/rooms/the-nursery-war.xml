<!-- Rock, paper, scissors between factions: all three make peace, and any two make a loser. -->
<room title="The Nursery War" tags="clockwork, toys" picture="cannon">
  <intro>
    Three clockwork armies have been fighting over the nursery carpet for years, and all are
    recruiting. Horses trample cannon. Cannon flatten pikes. Pikes stop horses. If all three had a
    giant, there might be peace. If only one does, the others gang up, and you will want a chair to
    stand on.
  </intro>

  <choice id="horse" label="Join the horses" hint="You plunder the cannon, and lose to the pikes" ghosts="true"/>
  <choice id="gun" label="Join the cannon" hint="You plunder the pikes, and lose to the horses" ghosts="true"/>
  <choice id="pike" label="Join the pikes" hint="You plunder the horses, and lose to the cannon" ghosts="true"/>
  <choice id="doll" label="Sit out the war in the doll's house" hint="Neutral, with 2 gold. May be shelled unless two armies recruit">
    <if stat="cowardice" atLeast="2"/>
  </choice>

  <resolution>
    <if chose="doll"/>
    <text>
      {doll} {doll|spends|spend} the war at a tiny table, with a plaster ham and a real money box.
    </text>
    <change who="doll" stat="cowardice" by="1"/>
    <change who="doll" stat="gold" by="2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="horse"/>
    <if chose="gun"/>
    <if chose="pike"/>
    <text>
      Every army has a giant. There is a thoughtful silence, and then a peace treaty the size of a
      stamp. You are all asked to lick it.
    </text>
  </resolution>
  <resolution outcome="failure">
    <if chose="horse"/>
    <if chose="gun"/>
    <text>
      {horse} {horse|leads|lead} the charge, on a horse four inches high. {gun} {gun|is|are} still
      loading, and {gun|gets|get} two hundred tiny hooves up the nose. The cavalry loots the camp.
    </text>
    <change who="gun" stat="health" by="-5"/>
    <change who="horse" stat="gold" by="3"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="gun"/>
    <if chose="pike"/>
    <text>
      {pike} {pike|forms|form} a splendid square. {gun} {gun|fires|fire} the marbles. The square is
      flat by teatime, and its pay chest is captured.
    </text>
    <change who="pike" stat="health" by="-5"/>
    <change who="gun" stat="gold" by="3"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="pike"/>
    <if chose="horse"/>
    <text>
      {horse} {horse|gallops|gallop} across the carpet in stockinged feet. {pike} {pike|has|have}
      left the pikes just there, pointing up. The pikes collect whatever falls out of the
      saddlebags.
    </text>
    <change who="horse" stat="health" by="-5"/>
    <change who="pike" stat="gold" by="3"/>
  </resolution>
  <resolution id="chair" outcome="success">
    <if chose="horse gun pike"/>
    <roll who="not:doll" trait="wisdom" dc="18"/>
    <text>
      Only one army has any recruits, so the other two gang up. {roller} has everyone stand on a
      chair until the war winds down.
    </text>
  </resolution>
  <resolution>
    <if chose="horse gun pike"/>
    <if told="chair" not="true"/>
    <text>
      {roller} looks for a chair to stand on until it is over. They are all two inches high.
    </text>
  </resolution>
  <resolution outcome="failure">
    <text>
      The armies that get no giant take it personally, and form an alliance. They start at the
      ankles, and shell the doll's house for good measure.
    </text>
    <change who="not:doll" stat="health" by="-4"/>
    <change who="doll" stat="health" by="-2"/>
  </resolution>
</room>
