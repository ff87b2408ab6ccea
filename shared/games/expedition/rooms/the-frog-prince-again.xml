<!-- Odds and evens: every kiss undoes the one before it. -->
<room title="The Frog Prince Again" tags="forest, magic, romance" picture="frog" next="the-witchs-auction">
  <intro>
    The frog who owns the stepping stones says that he is a prince. One kiss will turn him back.
    Unfortunately, so will the next, and so on. Only the prince will let you cross. The pond is full
    of pike.
  </intro>

  <choice id="kiss" label="Shut your eyes and kiss him" hint="Tastes foul. An odd number pays. An even one means the pike" ghosts="true"/>
  <choice id="coats" label="Hold the coats" hint="Adds no kiss. With no prince, it is flattery or the pike"/>
  <choice id="wade" label="Wade across on your own" hint="Coins or teeth, by Constitution. If all wade, he sends a bill"/>
  <choice id="peek" label="Wait, and kiss him only if he needs it" hint="Puts a wrong number right, and stings. If two wait, the pike">
    <if trait="intelligence" atLeast="14"/>
  </choice>

  <resolution>
    <if who="kiss" stat="health" atMost="0" every="true"/>
    <text>
      The frog sees who is puckering up, and shivers so hard that the living get a faceful of pond.
    </text>
    <change who="party" stat="health" by="-1"/>
  </resolution>
  <resolution id="dry">
    <if chose="wade"/>
    <roll who="wade" trait="constitution" dc="13"/>
    <text>
      {wade} {wade|wades|wade} in, and {wade|proves|prove} too gristly for the pike. The bottom is
      covered in other people's wishes, all in small change.
    </text>
    <change who="wade" stat="gold" by="3"/>
  </resolution>
  <resolution>
    <if chose="wade"/>
    <if told="dry" not="true"/>
    <text>{wade} {wade|prefers|prefer} the pike, and the feeling is mutual.</text>
    <change who="wade" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="peek" atLeast="2"/>
    <text>
      {peek} each wait cleverly for the last moment, and bang heads. The frog, caught in between,
      calls the pike.
    </text>
    <change who="not:wade" stat="health" by="-3"/>
  </resolution>
  <resolution>
    <if chose="peek"/>
    <if chose="kiss"/>
    <if chose="kiss" exactly="2" not="true"/>
    <text>
      {peek} stands by with a spare kiss, does the sum, and is very glad not to be needed.
    </text>
  </resolution>
  <resolution outcome="success">
    <if chose="kiss" exactly="1"/>
    <text>
      {kiss} kisses him, and swallows some pond. He becomes a prince, though you would have to be
      told. He pays, and waves you over the stones.
    </text>
    <change who="kiss" stat="gold" by="4"/>
    <change who="kiss" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="kiss" exactly="3"/>
    <text>
      Prince. Frog. Prince. {kiss} wipe their mouths, and feel unwell. His Highness is sick in the
      reeds, then pays up and signs the pass.
    </text>
    <change who="kiss" stat="gold" by="2"/>
    <change who="kiss" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="peek"/>
    <text>
      {peek} counts the kisses, sighs, and supplies the one that is wanting. The slime stings for
      hours. The frog is quicker than the spell, and proposes first.
    </text>
    <change who="peek" stat="health" by="-2"/>
    <award who="peek" quirk="Engaged to a Frog"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="kiss"/>
    <text>
      {first:kiss} makes him a prince. He is halfway through his thanks when {last:kiss} leaves him
      a frog for good. He demands marriage, and tips you into the pond.
    </text>
    <change who="not:wade" stat="health" by="-4"/>
    <award who="last:kiss" quirk="Engaged to a Frog"/>
  </resolution>
  <resolution outcome="success">
    <if chose="coats"/>
    <roll who="coats" trait="charisma" dc="18"/>
    <text>
      There are no kisses, but {roller} tells him that he is perfect as he is. He has a little cry,
      and lets you over.
    </text>
  </resolution>
  <resolution outcome="failure">
    <if chose="coats"/>
    <text>
      The frog waits with his lips out. {coats} {coats|holds|hold} the coats, and
      {coats|offers|offer} a compliment instead. It is not the same. After ten minutes he opens one
      eye, and whistles for the pike.
    </text>
    <change who="coats" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      You reach the far bank unkissed and dripping. The frog, who can also swim, is waiting there
      with a bill for the use of the pond.
    </text>
    <change who="wade" stat="gold" by="-5"/>
  </resolution>
</room>
