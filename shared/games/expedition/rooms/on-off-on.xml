<!-- A toggle: every pull reverses the last, so the party needs an odd number of helpful people. -->
<room title="On, Off, On" tags="clockwork, sea" picture="lever">
  <intro>
    The sea is coming into the inventor's cellar, and has reached your belts. There is a pump, with
    one lever. It is off. Each pull switches it the other way. The water is too murky to see what
    anyone else is doing.
  </intro>

  <choice id="pull" label="Pull the lever" hint="An odd number of pulls leaves it on. A single one may stick" ghosts="true"/>
  <choice id="twice" label="Pull it twice, to be sure" hint="Changes nothing, and pays. If two try it, the lever comes off" ghosts="true"/>
  <choice id="crate" label="Stand on a crate and touch nothing" hint="No help, but it hurts less if the sea wins"/>
  <choice id="read" label="Read the manual" hint="Might put things right if the pump ends up off">
    <if trait="intelligence" atLeast="14"/>
  </choice>
  <choice id="wind" label="Work the pump by hand" hint="Saves a pump left off, and hurts. No use if the lever breaks">
    <if quirk="Left Holding the Handle"/>
  </choice>

  <resolution outcome="failure">
    <if chose="twice" atLeast="2"/>
    <text>
      {twice} waggle the lever until it comes off. {last:twice} is still holding it when the eels
      arrive.
    </text>
    <change who="not:crate" stat="health" by="-5"/>
    <change who="crate" stat="health" by="-3"/>
    <award who="last:twice" quirk="Has a Spare Lever"/>
  </resolution>
  <resolution>
    <if chose="twice"/>
    <text>{twice} pulls twice. The pump clears its throat, and spits out some change.</text>
    <change who="twice" stat="gold" by="3"/>
  </resolution>
  <resolution id="pulled" outcome="success">
    <if chose="pull" exactly="1"/>
    <roll who="pull" trait="strength" dc="8"/>
    <text>
      {pull} pulls, and everybody else has the sense to leave it at that. The sea goes down the
      plughole, looking embarrassed.
    </text>
  </resolution>
  <resolution>
    <if chose="pull" exactly="1"/>
    <if told="pulled" not="true"/>
    <text>{pull} has the right idea, but the lever has rusted and sticks halfway.</text>
  </resolution>
  <resolution outcome="success">
    <if chose="pull" exactly="3"/>
    <text>
      On, says {first:pull}. Off, says somebody. On, says {last:pull}. All three believe that they
      saved the party.
    </text>
  </resolution>
  <resolution id="manual" outcome="success">
    <roll who="read" trait="intelligence" dc="15"/>
    <text>{roller} finds it on page 212, under water: “If off, kick.” The pump roars.</text>
    <change who="roller" trait="intelligence" by="1"/>
  </resolution>
  <resolution>
    <if chose="read"/>
    <if told="manual" not="true"/>
    <text>{roller} consults the manual. The chapter on pumps has dissolved.</text>
  </resolution>
  <resolution outcome="success">
    <if chose="wind"/>
    <text>
      The pump ends up off. {wind} {wind|sighs|sigh}, and {wind|finds|find} the handle round the
      back. It is the dumbwaiter all over again, with eels.
    </text>
    <change who="wind" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="pull" exactly="1"/>
    <text>The pump stays stuck. The sea does not, and bumps you all along the ceiling.</text>
    <change who="not:crate" stat="health" by="-3"/>
    <change who="crate" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="pull"/>
    <text>
      {first:pull} switches the pump on. For a moment there is hope. Then along comes {last:pull},
      helping, and it is off. The sea closes over your hats.
    </text>
    <change who="not:crate" stat="health" by="-5"/>
    <change who="crate" stat="health" by="-3"/>
    <award who="last:pull" quirk="Only Trying to Help"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      The pump is off, and you all trust one another to see to it. You leave by the chimney, on top
      of the sea.
    </text>
    <change who="not:crate" stat="health" by="-5"/>
    <change who="crate" stat="health" by="-3"/>
  </resolution>
</room>
