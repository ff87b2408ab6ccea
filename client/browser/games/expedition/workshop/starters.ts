/** Rooms to start from. Each passes the checker, and shows one way for picks to depend on each other. */
export const STARTERS: Record<string, { title: string; about: string; xml: string }> = {
  blank: {
    title: "A bare room",
    about: "Two choices and two endings, for you to fill in.",
    xml: `<room title="A Bare Room">
  <intro>There is a door, and something behind it is breathing.</intro>

  <choice id="open" label="Open the door"/>
  <choice id="wait" label="Wait for somebody else to"/>

  <resolution outcome="success">
    <if chose="open"/>
    <text>{open} {open|opens|open} the door. It was only the draught.</text>
  </resolution>
  <resolution outcome="failure">
    <text>{wait} {wait|waits|wait} until it opens by itself.</text>
    <change who="party" stat="health" by="-2"/>
  </resolution>
</room>
`,
  },
  volunteer: {
    title: "Somebody must volunteer",
    about: "It hurts one of you, or it hurts all of you.",
    xml: `<room title="The Heavy Gate" picture="door">
  <intro>The gate stays up only while somebody stands under it.</intro>

  <choice id="hold" label="Hold the gate" hint="It hurts. One is enough"/>
  <choice id="run" label="Run through"/>
  <choice id="lift" label="Lift it off its hinges">
    <if trait="strength" atLeast="14"/>
  </choice>

  <resolution outcome="success">
    <roll who="lift" trait="strength" dc="13"/>
    <text>{roller} leans the gate against the wall.</text>
  </resolution>
  <resolution outcome="success">
    <if chose="hold"/>
    <text>{hold} {hold|holds|hold} it, and {hold|is|are} now a little shorter.</text>
    <change who="hold" stat="health" by="-3"/>
    <award who="first:hold" quirk="Doorstop"/>
  </resolution>
  <resolution outcome="failure">
    <text>Nobody holds the gate. It comes down on the whole queue.</text>
    <change who="run" stat="cowardice" by="1"/>
    <change who="party" stat="health" by="-4"/>
  </resolution>
</room>
`,
  },
  pot: {
    title: "A shared pot",
    about: "Everyone gains from those who give.",
    xml: `<room title="The Wishing Well" picture="well">
  <intro>The well doubles what is thrown in, and shares it out. It dislikes being ignored.</intro>

  <choice id="give" label="Throw in 2 gold">
    <if stat="gold" atLeast="2"/>
  </choice>
  <choice id="keep" label="Keep your hands in your pockets"/>

  <resolution outcome="success">
    <if chose="give" atLeast="2"/>
    <text>{give} throw in their coins, and it rains money on everyone.</text>
    <change who="give" stat="gold" by="-2"/>
    <change who="party" stat="gold" by="4" per="give" split="true"/>
  </resolution>
  <resolution outcome="failure">
    <text>The well was hoping for more than that. It throws the bucket at {keep}.</text>
    <change who="keep" stat="health" by="-3"/>
  </resolution>
</room>
`,
  },
  vote: {
    title: "A vote",
    about: "Either side may win, but a tie is the worst.",
    xml: `<room title="The Fork" picture="bridge">
  <intro>The left way is wet, and the right way has a toll. You are roped together.</intro>

  <choice id="left" label="Go left" hint="Everyone loses a little health"/>
  <choice id="right" label="Go right" hint="Everyone loses a little gold"/>

  <resolution outcome="success">
    <if most="left"/>
    <text>{left} {left|leads|lead} the way into the puddle.</text>
    <change who="party" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <if most="right"/>
    <text>{right} {right|leads|lead} the way to the toll booth.</text>
    <change who="party" stat="gold" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <text>Half of you go each way. Then the rope does its work.</text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
</room>
`,
  },
};
