<!-- Exactly two are needed: a case has two ends, and the job pays. -->
<room title="The Mummy Moves House" tags="crypt, forest, work" picture="mummy">
  <intro>
    Queen Nefertidy is moving to a nicer tomb, across the yew wood, and she is travelling inside her
    case. It has two ends, so she wants exactly two porters. She tips well. She curses better.
  </intro>

  <choice id="carry" label="Take an end" hint="Paid, and hard on the back. One needs Strength. Three may trip" ghosts="true"/>
  <choice id="guide" label="Walk ahead, saying “Mind the root”" hint="Intelligence may save one porter, or three, from the curse" ghosts="true"/>
  <choice id="jars" label="Carry the little jars" hint="A tip if all goes well, a curse if not. No help with the case"/>
  <choice id="spare" label="Take an end only if one is free" hint="Fills a gap, unpaid, and it hurts. Alone, it is not enough">
    <if trait="strength" atLeast="13"/>
  </choice>

  <resolution>
    <if who="carry" stat="health" atMost="0"/>
    <text>
      {found} {found|has|have} no grip to speak of. The case is dropped on every living toe.
    </text>
    <change who="party" stat="health" by="-2"/>
  </resolution>
  <resolution>
    <if chose="jars"/>
    <text>
      {jars} {jars|takes|take} the little jars. There is a tip in it, if the Queen arrives in a good
      mood.
    </text>
  </resolution>
  <resolution outcome="success">
    <if chose="carry" exactly="2"/>
    <text>
      {first:carry} takes the head and {last:carry} takes the feet. Both backs creak. She complains
      all the way, then tips for her best move in three thousand years.
    </text>
    <change who="carry" stat="health" by="-2"/>
    <change who="carry" stat="gold" by="4"/>
    <change who="jars" stat="gold" by="2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="carry" exactly="1"/>
    <if chose="spare"/>
    <text>
      {carry} takes the feet. {first:spare} sighs, and takes the heavy end, with the gold mask, the
      headrest and the cat. {carry} gets the tip.
    </text>
    <change who="carry" stat="gold" by="5"/>
    <change who="first:spare" stat="health" by="-1"/>
    <change who="jars" stat="gold" by="2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="carry" not="true"/>
    <if chose="spare" atLeast="2"/>
    <text>
      After a long look at everybody else, {spare} pick up the case, and feel it in the knees. The
      Queen does not tip for sighing.
    </text>
    <change who="spare" stat="health" by="-1"/>
    <change who="jars" stat="gold" by="2"/>
  </resolution>
  <resolution id="deputy" outcome="success">
    <if chose="carry" atLeast="3"/>
    <if chose="guide"/>
    <roll who="guide" trait="intelligence" dc="8"/>
    <text>
      {carry} all grab hold. {roller} makes {last:carry} Deputy Head of Middle, with no duties, and
      the case arrives in one piece. There are sore backs, and wages for the whole department.
    </text>
    <change who="carry" stat="health" by="-2"/>
    <change who="carry" stat="gold" by="6" split="true"/>
    <change who="guide" stat="gold" by="3"/>
    <change who="jars" stat="gold" by="2"/>
  </resolution>
  <resolution>
    <if chose="carry" atLeast="3"/>
    <if chose="guide"/>
    <if told="deputy" not="true"/>
    <text>{roller} says “Mind the root”, just after the root.</text>
  </resolution>
  <resolution outcome="failure">
    <if chose="carry" atLeast="3"/>
    <text>
      {carry} fight over two ends. {last:carry} grabs a loose bandage instead, and the Queen unrolls
      for half a mile. She curses you from several places.
    </text>
    <change who="party" stat="health" by="-4"/>
    <award who="last:carry" quirk="Unwound a Queen"/>
  </resolution>
  <resolution id="logs" outcome="success">
    <if chose="carry"/>
    <if chose="guide"/>
    <roll who="guide" trait="intelligence" dc="10"/>
    <text>
      {roller} has an idea involving logs. {carry} still does all the pushing, and all the aching,
      but it is the inventor who gets the tip.
    </text>
    <change who="carry" stat="health" by="-2"/>
    <change who="guide" stat="gold" by="4"/>
    <change who="jars" stat="gold" by="2"/>
  </resolution>
  <resolution>
    <if chose="carry"/>
    <if chose="guide"/>
    <if told="logs" not="true"/>
    <text>{roller} has an idea involving logs. The logs leave on their own.</text>
  </resolution>
  <resolution outcome="success">
    <if chose="carry"/>
    <roll who="carry" trait="strength" dc="15"/>
    <text>
      {carry} looks round for the other porter, then carries a queen through a wood like a snail
      with a grudge. It is ruinous for the back, but she pays well.
    </text>
    <change who="carry" stat="health" by="-3"/>
    <change who="carry" stat="gold" by="6"/>
    <change who="carry" trait="strength" by="1"/>
    <change who="jars" stat="gold" by="2"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="carry spare"/>
    <text>
      One end goes up, and that is all the strength there is. The Queen crosses the wood on her
      head, root by root, composing a curse for each of you.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      You set off briskly, and are a mile into the wood before anyone asks who has the Queen. The
      curse catches up on its own.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
</room>
