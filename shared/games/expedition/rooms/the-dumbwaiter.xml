<!-- A volunteer's dilemma: somebody must stay and wind, and everybody hopes it is somebody else. -->
<room title="The Dumbwaiter" tags="kitchen, clockwork, giant" picture="lift">
  <intro>
    The only way out of the giant's pantry is a dumbwaiter, and the cook is on the stairs. It will
    not go up unless somebody stays behind to wind the handle, and then climbs the rope.
  </intro>

  <choice id="wind" label="Stay and wind the handle" hint="It hurts. One winder is enough, unless there are two hams"/>
  <choice id="ride" label="Get in and look ready" hint="Unhurt if it goes up. With no winder, or two hams, it hurts"/>
  <choice id="ham" label="Get in, with a very large ham" hint="Gold if it goes up, the ladle if not. Two hams snap the rope" ghosts="true"/>
  <choice id="wedge" label="Rig the handle with a rolling pin" hint="Intelligence may do instead of a winder. Fail, and you need one" ghosts="true">
    <if trait="intelligence" atLeast="13"/>
  </choice>
  <choice id="jar" label="Hide in a jar until it is over" hint="The vinegar stings. If nobody works the lift, so does the cook">
    <if stat="cowardice" atLeast="2"/>
  </choice>

  <resolution>
    <if chose="jar"/>
    <text>{jar} {jar|spends|spend} the next ten minutes labelled PICKLES.</text>
    <change who="jar" stat="cowardice" by="1"/>
    <change who="jar" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="ham" atLeast="2"/>
    <text>
      The rope considers the hams, and resigns. Down it all comes. {ham} {ham|lands|land} underneath
      them.
    </text>
    <change who="ham" stat="health" by="-2"/>
    <change who="not:jar" stat="health" by="-2"/>
  </resolution>
  <resolution>
    <if chose="ham"/>
    <text>{ham} climbs in with a ham that will fetch good money, if it ever gets upstairs.</text>
  </resolution>
  <resolution id="rigged" outcome="success">
    <if chose="wedge"/>
    <roll who="wedge" trait="intelligence" dc="13"/>
    <text>{roller} gives the rolling pin a tap, and up you all go, like soup.</text>
    <change who="ham" stat="gold" by="4"/>
  </resolution>
  <resolution>
    <if chose="wedge"/>
    <if told="rigged" not="true"/>
    <text>{roller} rigs the handle with a rolling pin. It rolls.</text>
  </resolution>
  <resolution outcome="success">
    <if chose="wind"/>
    <text>{wind} {wind|winds|wind}, and {wind|is|are} halfway up the rope when the ladle arrives.</text>
    <change who="wind" stat="health" by="-5"/>
    <change who="ham" stat="gold" by="4"/>
    <award who="first:wind" quirk="Left Holding the Handle"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      The dumbwaiter stays exactly where it is. The cook opens the hatch, and is delighted. Out
      comes the ladle, and then the pickle fork.
    </text>
    <change who="ride" stat="health" by="-5"/>
    <change who="ham" stat="health" by="-5"/>
    <change who="wedge" stat="health" by="-5"/>
    <change who="jar" stat="health" by="-3"/>
  </resolution>
</room>
