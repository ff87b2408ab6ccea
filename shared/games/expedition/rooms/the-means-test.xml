<!-- A tax: two may pay a little, or two may point at the richest, while the poor can ask for alms. -->
<room title="The Means Test" tags="court, clockwork, money" picture="scales">
  <intro>
    The king's Revenue Engine has a slot for taxes, a chute for alms, and a claw for turning people
    upside down. It wants two taxpayers, or two fingers pointed at somebody rich, or it gets out the
    roller. It is already looking at {richest}.
  </intro>

  <choice id="pay" label="Pay 2 gold in tax" hint="The slot bites. Two payers satisfy it. One may not be enough" ghosts="true">
    <if stat="gold" atLeast="2"/>
  </choice>
  <choice id="point" label="Point at whoever is richest" hint="Two fingers get the richest shaken, hard. It may be you" ghosts="true"/>
  <choice id="beg" label="Apply for alms" hint="Gold if you have 4 or less, else the claw. No help with the tax"/>
  <choice id="sums" label="Query its arithmetic" hint="Intelligence may save you from the roller, if nothing else has"/>

  <resolution>
    <if who="beg" stat="gold" atLeast="5"/>
    <text>
      {found} {found|pleads|plead} poverty, clinking. The claw has a special setting for this.
    </text>
    <change who="found" stat="health" by="-2"/>
  </resolution>
  <resolution>
    <if who="beg" stat="gold" atMost="4"/>
    <text>
      The Engine weighs {found}, says “Oh dear,” and lets some coins down the chute, followed by a
      leaflet about soup.
    </text>
    <change who="found" stat="gold" by="5"/>
  </resolution>
  <resolution>
    <if chose="pay"/>
    <text>The slot takes coins from {pay}, and a little of the finger.</text>
    <change who="pay" stat="health" by="-2"/>
  </resolution>
  <resolution>
    <if chose="pay" exactly="1"/>
    <text>{pay} looks round for the other taxpayer.</text>
    <change who="pay" stat="gold" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="pay" atLeast="2"/>
    <text>
      That will do. The Engine issues a receipt, and a picture showing which of the king's hats it
      will go towards.
    </text>
    <change who="pay" stat="gold" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="point" atLeast="2"/>
    <text>
      {point} point. The claw takes {richest} by the ankles and shakes until the jingling stops. The
      poorest of you is allowed to sweep up.
    </text>
    <change who="richest" stat="health" by="-4"/>
    <change who="richest" stat="gold" by="-5"/>
    <change who="poorest" stat="gold" by="2"/>
    <award who="richest" quirk="Shaken for Change"/>
  </resolution>
  <resolution id="queried" outcome="success">
    <roll who="sums" trait="intelligence" dc="17"/>
    <text>
      {roller} shows that it has been carrying the same one since the old king's time. It puts the
      one down, with a groan of relief, and issues a rebate.
    </text>
    <change who="sums" stat="gold" by="2"/>
  </resolution>
  <resolution>
    <if chose="sums"/>
    <if told="queried" not="true"/>
    <text>
      {roller} queries the arithmetic. The Engine shows its working, and is smug about it.
    </text>
  </resolution>
  <resolution outcome="failure">
    <if chose="pay point" exactly="1"/>
    <text>
      The Engine wants two, and only one of you is any help. It makes up the difference in kind: an
      arm here, a leg there, only borrowed.
    </text>
    <change who="party" stat="health" by="-5"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      Without two taxpayers or two fingers, the Engine falls back on the flat rate. It has a roller
      for that.
    </text>
    <change who="party" stat="health" by="-5"/>
  </resolution>
</room>
