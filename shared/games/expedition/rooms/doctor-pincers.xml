<!-- A surgeon who heals for gold, but only if somebody gives up their own turn to hold the lamp. -->
<room title="Doctor Pincers" tags="sea, rest" picture="crab">
  <intro>
    The ship's surgeon is a crab, with a certificate and very clean claws. The surgery is in the
    bottom of a wreck, and quite dark. “I can work without the lamp,” says the doctor. “I often
    have.”
  </intro>

  <choice id="pay" label="Pay 3 gold for the full treatment" hint="Heals a lot by a steady lamp. In the dark it may well hurt">
    <if stat="gold" atLeast="3"/>
  </choice>
  <choice id="free" label="Let the student have a go" hint="Heals a little by a steady lamp. In the dark it may well hurt"/>
  <choice id="lamp" label="Hold the lamp" hint="No treatment, but a gold for each patient if you hold it steady" ghosts="true"/>
  <choice id="swig" label="Try the brown bottle" hint="Heals one drinker. Two or more get the wrong bottle" ghosts="true"/>

  <resolution>
    <if chose="swig" exactly="1"/>
    <text>{swig} drains the brown bottle, goes stiff, whistles, and feels marvellous.</text>
    <change who="swig" stat="health" by="2"/>
  </resolution>
  <resolution>
    <if chose="swig" atLeast="2"/>
    <text>
      {swig} fight over the brown bottle, spill it, and settle for the green one. That is for
      removing barnacles.
    </text>
    <change who="swig" stat="health" by="-2"/>
  </resolution>
  <resolution id="lit">
    <if chose="pay free"/>
    <roll who="lamp" trait="dexterity" dc="9"/>
  </resolution>
  <resolution>
    <if chose="pay free"/>
    <if chose="lamp"/>
    <if told="lit" not="true"/>
    <text>{roller} sees the first snip, and drops the lamp.</text>
  </resolution>
  <resolution>
    <if told="lit"/>
    <if chose="pay"/>
    <text>
      Snip, snip. The doctor takes {pay} in at the seams, good as new. The bill includes a tip for
      the lamp.
    </text>
    <change who="pay" stat="health" by="4"/>
    <change who="pay" stat="gold" by="-3"/>
    <change who="lamp" stat="gold" by="1" per="pay"/>
  </resolution>
  <resolution outcome="success">
    <if told="lit"/>
    <if chose="free"/>
    <text>
      By the light of {first:lamp}'s lamp, the student, a shrimp, stitches up {free}. It faints only
      twice, and tips for the light.
    </text>
    <change who="free" stat="health" by="2"/>
    <change who="lamp" stat="gold" by="1" per="free"/>
  </resolution>
  <resolution outcome="success">
    <if told="lit"/>
    <if chose="pay"/>
    <text>
      {lamp} {lamp|holds|hold} the lamp throughout, and {lamp|sees|see} things that no friend should
      see.
    </text>
  </resolution>
  <resolution outcome="success">
    <if chose="pay free"/>
    <roll who="party" trait="constitution" dc="21"/>
    <text>
      It is pitch dark. {roller} bites on a rope and gives directions, and by luck everything goes
      back where it came from. Private patients are charged as usual.
    </text>
    <change who="pay" stat="health" by="3"/>
    <change who="pay" stat="gold" by="-3"/>
    <change who="free" stat="health" by="1"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="pay free"/>
    <text>
      It is pitch dark. {roller} gives directions, and mixes up left and liver. Every patient leaves
      with the right number of parts, more or less arranged. There are no refunds.
    </text>
    <change who="pay" stat="health" by="-2"/>
    <change who="pay" stat="gold" by="-3"/>
    <change who="free" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <text>
      No patients. The doctor sighs, takes out the student's appendix again, and shows you to the
      door sideways.
    </text>
  </resolution>
</room>
