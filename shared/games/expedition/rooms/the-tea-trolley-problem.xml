<!-- Hide and seek with a lever: one track pays and one shelters, and a friend decides which is hit. -->
<room title="The Tea Trolley Problem" tags="clockwork, machine, money" picture="lever">
  <intro>
    The inventor's tea trolley has lost its brakes. It is coming down the main line, where the tips
    have spilt. A stiff, hot lever would send it into the siding, where the armchair is. If nothing
    turns it or stops it, the urn will burst on the end wall. A machine is waiting to ask how you
    feel.
  </intro>

  <choice id="tips" label="Pick up the tips on the main line" hint="4 gold. You are run over, unless it is turned or stopped"/>
  <choice id="chair" label="Take the armchair in the siding" hint="Cowardly. Out of range of the urn, but not of the lever"/>
  <choice id="lever" label="Pull the lever" hint="It burns, and it sticks. Whatever happens next was you" ghosts="true"/>
  <choice id="ask" label="Ask what we mean by “trolley”" hint="A long shot, if it is not turned. You are close to the urn" ghosts="true"/>
  <choice id="stand" label="Stand in front of it" hint="It hurts. Keep your feet, and that is the end of it">
    <if trait="strength" atLeast="13"/>
  </choice>

  <resolution>
    <if chose="tips"/>
    <text>
      {tips} {tips|kneels|kneel} on the main line, picking up coins and trusting in human nature.
    </text>
    <change who="tips" stat="gold" by="4"/>
  </resolution>
  <resolution>
    <if chose="chair"/>
    <text>{chair} {chair|settles|settle} into the siding, where it is nobody's fault.</text>
    <change who="chair" stat="cowardice" by="1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="stand"/>
    <roll who="stand" trait="constitution" dc="13"/>
    <text>
      {stand} {stand|stops|stop} the trolley with {stand|a stomach|their stomachs}. The machine says
      that this was not one of the options.
    </text>
    <change who="stand" stat="health" by="-3"/>
  </resolution>
  <resolution>
    <if chose="stand"/>
    <text>{stand} {stand|holds|hold} up a hand. It does not even rattle the cups.</text>
    <change who="stand" stat="health" by="-4"/>
  </resolution>
  <resolution id="turned">
    <if chose="lever"/>
    <roll who="lever" trait="strength" dc="9"/>
    <text>
      {lever} {lever|hauls|haul} on the lever, which sizzles. The trolley takes the points on two
      wheels.
    </text>
    <change who="lever" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <if told="turned"/>
    <if chose="chair"/>
    <text>
      It arrives in the lap of {chair}, with milk and two sugars. “And how do you feel?” the machine
      asks {lever}.
    </text>
    <change who="chair" stat="health" by="-5"/>
  </resolution>
  <resolution outcome="success">
    <if told="turned"/>
    <text>
      It runs over an empty armchair. The machine is disgusted. It had a whole chapter planned.
    </text>
  </resolution>
  <resolution outcome="success">
    <if chose="ask"/>
    <roll who="ask" trait="intelligence" dc="17"/>
    <text>
      {roller} proves that it must first come halfway, and before that a quarter. The trolley slows
      down, looking worried, and never quite arrives.
    </text>
  </resolution>
  <resolution outcome="failure">
    <text>
      The trolley keeps to the main line, and to anyone on it. Then the urn bursts. The machine
      notes that at least nobody is responsible.
    </text>
    <change who="tips" stat="health" by="-5"/>
    <change who="lever" stat="health" by="-3"/>
    <change who="ask" stat="health" by="-3"/>
  </resolution>
</room>
