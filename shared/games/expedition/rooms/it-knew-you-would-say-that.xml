<!-- A prediction: the shared box is full only if nobody takes the sure thing, and it knows who lies. -->
<room title="It Knew You Would Say That" tags="clockwork, machine, money" picture="robot">
  <intro>
    The Predicting Engine packed two boxes yesterday. The glass one holds loose change. The iron one
    holds the door key and eight gold, if it foresaw that nobody would touch the glass. If not, it
    holds a boxing glove. It expects the worst of anyone who has lied twice. It is never wrong.
  </intro>

  <choice id="iron" label="Open the iron box" hint="The key and the gold, or the glove. It depends on your friends"/>
  <choice id="glass" label="Help yourself from the glass box" hint="3 gold, and a glove for a friend. With no key, you all suffer" ghosts="true"/>
  <choice id="odd" label="Do something that nobody could predict" hint="Amaze it, and it bursts. If not, it has prepared a reply" ghosts="true"/>
  <choice id="word" label="Show it your spotless record" hint="Argue well, and it hands over the key. Or share the glove">
    <if stat="promises" atLeast="3"/>
    <if stat="lies" exactly="0"/>
  </choice>

  <resolution>
    <if chose="glass"/>
    <text>
      {glass} {glass|dips|dip} into the glass box. Under the coins is a card: HELLO, {glass}.
    </text>
    <change who="glass" stat="gold" by="3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="odd"/>
    <roll who="odd" trait="charisma" dc="17"/>
    <text>
      {roller} puts a boot on each ear and proposes to the coal scuttle. The Engine prints WELL I
      NEVER, and bursts. So does the door.
    </text>
    <change who="party" stat="health" by="-1"/>
  </resolution>
  <resolution>
    <if chose="odd"/>
    <text>
      {odd} suddenly {odd|shouts|shout} “Haddock!” A card says HADDOCK. A haddock, loaded yesterday,
      comes out of a tube.
    </text>
    <change who="odd" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="word"/>
    <roll who="word" trait="wisdom" dc="11"/>
    <text>
      {roller} lists every promise kept since breakfast. The Engine checks, blushes, and is found to
      have put the key under the mat.
    </text>
    <change who="iron" stat="gold" by="2"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="iron"/>
    <if chose="glass"/>
    <text>
      {iron} {iron|lifts|lift} the iron lid. The glove has a label, dated yesterday: WITH LOVE FROM
      {glass}.
    </text>
    <change who="iron" stat="health" by="-4"/>
    <change who="word" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <if who="iron" stat="lies" atLeast="2"/>
    <text>
      Nobody touches the glass. But the Engine has been following the career of {found}, and packed
      the glove on general principles.
    </text>
    <change who="iron" stat="health" by="-4"/>
    <change who="word" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="iron"/>
    <text>
      {iron} {iron|lifts|lift} the iron lid. Gold, a key, and a card: MIND YOUR FINGERS. The lid
      comes down.
    </text>
    <change who="iron" stat="gold" by="8" split="true"/>
    <change who="iron" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      Nobody opens the iron box, so there is no key. A card says YOU ARE STANDING ON THE TRAPDOOR.
      You have just time to read it.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
</room>
