<!-- A night watch: sleep heals, but somebody must stay awake, and not everybody awake is on watch. -->
<room title="The Night Watch" tags="forest, crypt, rest" picture="campfire">
  <intro>
    You camp in a soft, mossy clearing, among some oddly regular mounds. A sign says RESIDENTS RISE
    AT MIDNIGHT. They are shy, and will stay down if anyone is looking. Everybody yawns pointedly.
  </intro>

  <choice id="sleep" label="Sleep" hint="Heals if somebody keeps watch. If not, snore or be danced on"/>
  <choice id="watch" label="Keep watch" hint="Tiring. One is enough. Two will chat, and spoil the sleep"/>
  <choice id="rob" label="Go through the sleepers' packs" hint="Robs sleepers. A watcher may hit you. With none, mind the clogs" ghosts="true"/>
  <choice id="tree" label="Sleep up a tree" hint="A poor night, but a safe one">
    <if stat="cowardice" atLeast="1"/>
  </choice>

  <resolution>
    <if chose="tree"/>
    <text>
      {tree} {tree|spends|spend} the night dozing on a branch, being stared at by a squirrel.
    </text>
    <change who="tree" stat="cowardice" by="1"/>
    <change who="tree" stat="health" by="1"/>
  </resolution>
  <resolution id="caught">
    <if chose="rob"/>
    <if chose="sleep"/>
    <if chose="watch"/>
    <roll who="watch" trait="wisdom" dc="13"/>
    <text>
      {roller} spots {rob} elbow-deep in the luggage, and deals with it quietly, using the frying
      pan.
    </text>
    <change who="rob" stat="health" by="-3"/>
    <award who="rob" quirk="Just Tidying"/>
  </resolution>
  <resolution>
    <if chose="rob"/>
    <if chose="sleep"/>
    <if chose="watch"/>
    <if told="caught" not="true"/>
    <text>{roller} is watching the mounds far too hard to watch the luggage.</text>
  </resolution>
  <resolution>
    <if chose="rob"/>
    <if chose="sleep"/>
    <if told="caught" not="true"/>
    <text>
      {rob} {rob|tiptoes|tiptoe} round the packs. {sleep} will be travelling lighter tomorrow.
    </text>
    <change who="sleep" stat="gold" by="-2" per="rob"/>
    <change who="rob" stat="gold" by="2" per="sleep"/>
  </resolution>
  <resolution>
    <if chose="rob"/>
    <if chose="sleep" not="true"/>
    <text>
      {rob} {rob|finds|find} no sleepers within reach, and {rob|pretends|pretend} to be looking for
      a sock.
    </text>
  </resolution>
  <resolution outcome="success">
    <if chose="watch" atLeast="2"/>
    <text>
      {watch} keep watch, and get into a loud discussion about whether a moth has a face. The
      residents stay down. Anyone in bed gets about half a sleep.
    </text>
    <change who="sleep" stat="health" by="1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="watch"/>
    <if chose="sleep"/>
    <text>
      {watch} glares at the mounds until dawn. {sleep} {sleep|wakes|wake} up pink and rested, and
      {sleep|asks|ask} why {watch} looks so dreadful.
    </text>
    <change who="sleep" stat="health" by="3"/>
    <change who="watch" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="watch"/>
    <text>
      {watch} stands guard all night over some empty blankets. A hand comes out of a mound, sees,
      and pretends to be stretching.
    </text>
  </resolution>
  <resolution outcome="success">
    <if who="sleep" quirk="Enormous Ears"/>
    <text>
      There is no watch, but {found} can hear a worm change its mind, and {found|says|say} “I can
      hear you” every hour without waking. The residents give up, and it is a restful night.
    </text>
    <change who="sleep" stat="health" by="2"/>
  </resolution>
  <resolution id="snored" outcome="success">
    <if chose="sleep"/>
    <roll who="sleep" trait="constitution" dc="17"/>
    <text>
      There is no watch, but {roller} snores so horribly that the residents pull the turf over their
      heads. {sleep} {sleep|wakes|wake} refreshed.
    </text>
    <change who="sleep" stat="health" by="3"/>
  </resolution>
  <resolution>
    <if chose="sleep"/>
    <if told="snored" not="true"/>
    <text>{roller} snores, but not nearly horribly enough.</text>
  </resolution>
  <resolution outcome="failure">
    <text>
      There is no watch. At midnight the residents rise, and hold their weekly clog dance on the
      usual spot. You are the usual spot.
    </text>
    <change who="not:tree" stat="health" by="-3"/>
  </resolution>
</room>
