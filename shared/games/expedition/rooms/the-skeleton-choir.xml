<!-- Everyone must match: any song will do, so long as it is the same one. -->
<room title="The Skeleton Choir" tags="crypt, music" picture="skeleton">
  <intro>
    The skeleton choir is short of people with lungs. “You know the one,” says the choirmaster,
    raising somebody's shin. You do not. Any song will do, if at least two sing it and no one sings
    another.
  </intro>

  <choice id="dirge" label="Sing “Down We Go, Slowly”" hint="The usual choice. Tiring, and worse solo. Clashes with the jig" ghosts="true"/>
  <choice id="jig" label="Sing “Shake a Leg, Any Leg”" hint="Pays if it is the only song. A solo needs Charisma" ghosts="true"/>
  <choice id="mime" label="Open and shut your mouth" hint="Clashes with nothing, adds nothing. Hurts if the song fails"/>
  <choice id="hum" label="Hum whatever your neighbour sings" hint="Counts as a voice, if there is one tune. None, or two, hurts">
    <if trait="wisdom" atLeast="14"/>
  </choice>

  <resolution outcome="failure">
    <if chose="dirge"/>
    <if chose="jig"/>
    <text>
      {dirge} {dirge|goes|go} down slowly. {jig} {jig|shakes|shake} a leg. The chord that results
      brings down the ceiling, and most of the tenors.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="jig"/>
    <if chose="jig hum" atLeast="2"/>
    <text>
      {jig} {jig|strikes|strike} up the jig, and it catches. Legs are shaken, swapped and thrown. A
      skull goes round, collecting for the singers.
    </text>
    <change who="jig" stat="gold" by="4"/>
    <change who="hum" stat="gold" by="2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="dirge"/>
    <if chose="dirge hum" atLeast="2"/>
    <text>
      {dirge} {dirge|groans|groan} through all forty throat-scraping verses. “Lifeless,” whispers
      the choirmaster, wiping a socket. “Quite lifeless. Thank you.”
    </text>
    <change who="dirge" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="jig"/>
    <roll who="jig" trait="charisma" dc="12"/>
    <text>
      {jig} discovers that it is a solo, and adds some kicks. The choir rattles its approval, and
      passes round a skull for coins.
    </text>
    <change who="jig" stat="gold" by="4"/>
    <change who="jig" trait="charisma" by="1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="dirge"/>
    <roll who="dirge" trait="constitution" dc="14"/>
    <text>
      {dirge} does forty verses alone, on what feels like one breath, and turns a shade that the
      choir much admires.
    </text>
    <change who="dirge" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="dirge jig"/>
    <if chose="mime"/>
    <text>
      One thin voice cracks on the high note. In the hush, {mime} {mime|is|are} still mouthing away.
      The shin comes down on everyone.
    </text>
    <change who="mime" stat="health" by="-4"/>
    <change who="not:mime" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      The choirmaster listens for a tune, and hears only wheezing. He beats time anyway, on you.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
</room>
