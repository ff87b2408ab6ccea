<!-- Cowardice pays off or is called in: the bear chases the slowest runner, and can smell old fear. -->
<room title="Advice About Bears" tags="forest, animal, race" picture="bear">
  <intro>
    A notice says STAND STILL AND LOOK BIG. Another, lower down and rather chewed, says RUN. The
    bear has finished reading both. It cannot resist a chase, and it can smell a coward who is
    pretending not to be.
  </intro>

  <choice id="stand" label="Stand still and look big" hint="Strength may scare it, if nobody standing has 2 cowardice" ghosts="true"/>
  <choice id="run" label="Run" hint="Alone, a nip or a mauling. Of two, it gets the last. Three jam"/>
  <choice id="flop" label="Play dead" hint="Unhurt only if a runner leads it away. Otherwise, a cushion"/>
  <choice id="gone" label="Have left already" hint="Barbed wire, but no bear. It still counts as running away">
    <if stat="cowardice" atLeast="2"/>
  </choice>

  <resolution>
    <if chose="gone"/>
    <text>
      {gone} left at the word “bear”, and {gone|is|are} already two fields and one barbed fence
      away.
    </text>
    <change who="gone" stat="cowardice" by="1"/>
    <change who="gone" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="run" atLeast="3"/>
    <text>
      {run} all run, and reach the same narrow gap at the same moment. The bear has never been so
      spoilt. It does a lap of honour over everyone.
    </text>
    <change who="run" stat="cowardice" by="1"/>
    <change who="not:gone" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="run" exactly="2"/>
    <text>
      {first:run} runs. {last:run} thinks that is a good idea, slightly too late. The bear is
      happily occupied for some time.
    </text>
    <change who="run" stat="cowardice" by="1"/>
    <change who="last:run" stat="health" by="-6"/>
    <award who="first:run" quirk="Faster Than a Friend"/>
  </resolution>
  <resolution outcome="success">
    <if chose="run"/>
    <roll who="run" trait="dexterity" dc="10"/>
    <text>
      {run} runs, and the bear bounds after. Three miles later it gets a stitch, having caught only
      trousers, and a little of what was in them.
    </text>
    <change who="run" stat="cowardice" by="1"/>
    <change who="run" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="run"/>
    <text>
      {run} runs in a wide, panicky circle, and brings the bear back to where you started, nicely
      warmed up. It tramples whoever stayed behind.
    </text>
    <change who="run" stat="cowardice" by="1"/>
    <change who="run" stat="health" by="-5"/>
    <change who="stand" stat="health" by="-2"/>
    <change who="flop" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <if who="stand" stat="cowardice" atLeast="2"/>
    <text>
      {found} {found|tries|try} to look big, but the knees remember. The bear follows the knocking,
      and swats whatever is standing there. Then it sits on anyone lying down.
    </text>
    <change who="stand" stat="health" by="-4"/>
    <change who="flop" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="stand"/>
    <roll who="stand" trait="strength" dc="8"/>
    <text>
      {stand} {stand|looks|look} enormous. The bear remembers an appointment, and leaves by way of
      anyone lying down.
    </text>
    <change who="flop" stat="health" by="-2"/>
    <change who="stand" stat="cowardice" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="stand"/>
    <text>
      {stand} {stand|looks|look} as big as possible. The bear shows how it is done. Then it sits on
      anyone lying down.
    </text>
    <change who="stand" stat="health" by="-4"/>
    <change who="flop" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      With nothing to chase and nothing to fight, the bear sits down on the softest thing it can
      find, and eats the notices.
    </text>
    <change who="flop" stat="health" by="-4"/>
  </resolution>
</room>
