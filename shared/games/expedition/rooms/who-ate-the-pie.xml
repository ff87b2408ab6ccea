<!-- A scapegoat: two fingers convict a friend, but one finger convicts its owner. -->
<room title="Who Ate the Pie" tags="kitchen, giant, court" picture="pie">
  <intro>
    The giant's pie has a tunnel in it, just your size. “Give me one name,” he says, “or I flick the
    lot of you.” He peers at {richest}, who looks prosperous. He adds that {healthiest} looks
    remarkably well fed.
  </intro>

  <choice id="rich" label="Point at the richest" hint="If none confess, two fingers convict, for gold. One is poked" ghosts="true"/>
  <choice id="fed" label="Point at the healthiest" hint="If none confess, two fingers convict. A lone finger gets bent" ghosts="true"/>
  <choice id="own" label="Confess" hint="It hurts, but settles it. Two confessions get everyone flicked"/>
  <choice id="dog" label="Blame the dog" hint="A long shot on Charisma. If nothing sticks, all are flicked" ghosts="true"/>
  <choice id="sniff" label="Ask what that smell is" hint="Wisdom may convict whoever smells of cheese, for a reward">
    <if who="others" quirk="Smells of Cheese"/>
  </choice>

  <resolution id="smelt" outcome="success">
    <if chose="sniff"/>
    <if who="party" quirk="Smells of Cheese"/>
    <roll who="sniff" trait="wisdom" dc="9"/>
    <text>
      “Can anyone smell cheese?” {sniff|asks|ask} {sniff}. The great nose swings round to {found}.
      It was a different cheese, but there is no appeal, and the tip-off is paid for.
    </text>
    <change who="found" stat="health" by="-5"/>
    <change who="sniff" stat="gold" by="2"/>
  </resolution>
  <resolution>
    <if chose="sniff"/>
    <if who="party" quirk="Smells of Cheese"/>
    <if told="smelt" not="true"/>
    <text>{roller} sniffs about for cheese, but has a cold.</text>
  </resolution>
  <resolution outcome="failure">
    <if chose="own" atLeast="2"/>
    <text>
      {own} each claim to have acted alone. The giant is so moved by this loyalty that he lets you
      all be flicked together.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="own"/>
    <text>
      “It was me,” says {own}, who has never seen the pie before. The giant respects honesty, and
      uses his little finger.
    </text>
    <change who="own" stat="health" by="-4"/>
    <award who="own" quirk="Took the Pie Rap"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="rich" exactly="2"/>
    <if chose="fed" exactly="2"/>
    <text>
      {rich} say it was the rich one. {fed} say it was the well-fed one. The giant was promised an
      easy question. He flicks along the row.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="rich" atLeast="2"/>
    <text>
      {rich} point. The fingers settle on {richest}, who is shaken by the ankles over the sink. The
      witnesses pick up what falls out.
    </text>
    <change who="richest" stat="health" by="-4"/>
    <change who="richest" stat="gold" by="-4"/>
    <change who="rich" stat="gold" by="4" split="true"/>
  </resolution>
  <resolution outcome="success">
    <if chose="fed" atLeast="2"/>
    <text>
      {fed} point. The fingers settle on {healthiest}, who chooses this moment to burp. It is a long
      way to the far wall.
    </text>
    <change who="healthiest" stat="health" by="-5"/>
  </resolution>
  <resolution id="blamed" outcome="success">
    <if chose="dog"/>
    <roll who="dog" trait="charisma" dc="16"/>
    <text>
      {roller} describes the dog so movingly that the giant goes off to scold it. He has never owned
      a dog.
    </text>
  </resolution>
  <resolution>
    <if chose="dog"/>
    <if told="blamed" not="true"/>
    <text>{roller} blames the dog. The giant has a cat.</text>
  </resolution>
  <resolution>
    <if chose="rich"/>
    <text>
      {rich} mutters that money talks, and looks round for support. “Telltale,” says the giant, with
      a poke.
    </text>
    <change who="rich" stat="health" by="-1"/>
  </resolution>
  <resolution>
    <if chose="fed"/>
    <text>{fed} points at a waistline. It is a lonely finger, and the giant bends it.</text>
    <change who="fed" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      No name sticks. The giant lines you up along the edge of the table, and shuts one eye. Flick.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
</room>
