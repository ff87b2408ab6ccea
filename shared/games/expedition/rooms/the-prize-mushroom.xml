<!-- A stag hunt: the great prize needs nearly everybody, and the small one needs no one. -->
<room title="The Prize Mushroom" tags="forest, kitchen, food" picture="mushroom">
  <intro>
    A mushroom as tall as a church blocks the path. The giant's cook pays handsomely for these.
    Three people could push it over. Fewer will only bend it, and it is very springy. There are also
    some nice little ones.
  </intro>

  <choice id="push" label="Put your shoulder to it" hint="Three will do it. Two need Strength. Too few are swatted" ghosts="true"/>
  <choice id="pick" label="Fill your hat with little ones" hint="A little gold. You are hurt too, if the way is not cleared" ghosts="true"/>
  <choice id="nibble" label="Try the spotted one marked BIGGER" hint="Constitution may clear the way. If not, you are ill, or worse"/>
  <choice id="back" label="Supervise from behind a tree" hint="Cowardly. Hurt less, if the way is not cleared">
    <if stat="cowardice" atLeast="1"/>
  </choice>

  <resolution>
    <if chose="back"/>
    <text>{back} {back|supervises|supervise} from a distance at which it is hard to hear.</text>
    <change who="back" stat="cowardice" by="1"/>
  </resolution>
  <resolution>
    <if chose="pick"/>
    <text>{pick} {pick|potters|potter} about, humming, and picking little ones to sell.</text>
    <change who="pick" stat="gold" by="2"/>
  </resolution>
  <resolution>
    <if chose="nibble"/>
    <if chose="push" atLeast="3"/>
    <text>{nibble} bites the one marked BIGGER, and gets a bigger stomach ache than expected.</text>
  </resolution>
  <resolution outcome="success">
    <if chose="push" atLeast="3"/>
    <text>
      {push} heave together. It falls with a noise like an enormous pillow. There is gold for the
      pushers.
    </text>
    <change who="push" stat="gold" by="5"/>
    <change who="nibble" stat="health" by="-2"/>
  </resolution>
  <resolution id="big">
    <if chose="nibble"/>
    <roll who="nibble" trait="constitution" dc="15"/>
    <text>{roller} takes a bite, and shoots up twelve feet. It wears off, except in the ears.</text>
    <award who="roller" quirk="Enormous Ears"/>
  </resolution>
  <resolution outcome="success">
    <if told="big"/>
    <if chose="push"/>
    <text>
      {roller} leans on the cap while {push} {push|shoves|shove} the stalk. Over it goes, and the
      cook pays cash.
    </text>
    <change who="push" stat="gold" by="4"/>
    <change who="roller" stat="gold" by="4"/>
  </resolution>
  <resolution>
    <if chose="nibble"/>
    <if told="big" not="true"/>
    <text>
      {nibble} {nibble|takes|take} a bite. The only thing that gets bigger is the stomach ache.
    </text>
    <change who="nibble" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="push" exactly="2"/>
    <roll who="push" trait="strength" dc="15"/>
    <text>
      {push} do the work of three, for the pay of three, and complain of their shoulders all day.
    </text>
    <change who="push" stat="gold" by="6"/>
    <change who="push" stat="health" by="-1"/>
    <change who="push" trait="strength" by="1"/>
  </resolution>
  <resolution outcome="success">
    <if told="big"/>
    <text>
      {roller} lifts the edge of the cap like a curtain. You get past, but there is no prize for
      that.
    </text>
  </resolution>
  <resolution outcome="failure">
    <if chose="push"/>
    <text>
      {push} {push|bends|bend} it almost to the ground, and {push|looks|look} round for help. BOING.
      It swats everything nearby, on both swings, and the tree as well.
    </text>
    <change who="push" stat="health" by="-6"/>
    <change who="pick" stat="health" by="-3"/>
    <change who="nibble" stat="health" by="-3"/>
    <change who="back" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      The mushroom, left in peace, ripens. It goes off like a flour mill, and you cough your way
      round through the brambles.
    </text>
    <change who="not:back" stat="health" by="-3"/>
    <change who="back" stat="health" by="-2"/>
  </resolution>
</room>
