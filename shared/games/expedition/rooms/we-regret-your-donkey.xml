<!-- A traveller's dilemma: all do best by claiming high, and each does better by claiming a little less. -->
<room title="We Regret Your Donkey" tags="court, goblin, money" picture="scales">
  <intro>
    The Crown regrets running over your donkey. You have never had a donkey. You are put in separate
    booths to say what it was worth. The lowest figure is paid, with a bonus for honesty if anybody
    said more. Whoever said more is sent to the Fraud Officer, who is a donkey.
  </intro>

  <choice id="high" label="It was a racing donkey" hint="5 gold if nobody says less, and you can keep the story straight" ghosts="true"/>
  <choice id="low" label="It was mostly string" hint="2 gold, or 5 if a friend said more. Expect a question or two" ghosts="true"/>
  <choice id="none" label="Crack, and say that there was no donkey" hint="Cowardly. Everybody is kicked, and you a little less" ghosts="true"/>
  <choice id="weep" label="Ask only to keep its little hat" hint="Weep well, and every claim is paid. Weep badly, and be kicked">
    <if trait="charisma" atLeast="13"/>
  </choice>

  <resolution outcome="failure">
    <if chose="none"/>
    <text>
      “There was no donkey!” {none|sobs|sob} {none}. The Crown has already sent flowers. The Fraud
      Officer turns round, and sees everyone in order of guilt.
    </text>
    <change who="none" stat="health" by="-3"/>
    <change who="none" stat="cowardice" by="1"/>
    <change who="not:none" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="weep"/>
    <roll who="weep" trait="charisma" dc="14"/>
    <text>
      {roller} asks for the little straw hat, with the holes for the ears. The clerk breaks down and
      pays everything. By now you miss it too.
    </text>
    <change who="high" stat="gold" by="5"/>
    <change who="low" stat="gold" by="2"/>
    <award who="weep" quirk="Misses the Donkey"/>
  </resolution>
  <resolution>
    <if chose="weep"/>
    <text>
      {weep} {weep|calls|call} the donkey “he”, then “she”, then “Thursday”. The Fraud Officer makes
      a note, with both back feet.
    </text>
    <change who="weep" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="high"/>
    <if chose="low"/>
    <text>
      {high} {high|describes|describe} a champion. {low} {low|describes|describe} a sort of hairy
      trestle, and {low|is|are} rewarded for honesty. From the Fraud Office comes a clop, and a long
      pause, and a distant thud.
    </text>
    <change who="low" stat="gold" by="5"/>
    <change who="high" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="high"/>
    <roll who="high" trait="intelligence" dc="12"/>
    <text>
      Every claim is for a racing donkey, and {roller} even knows its best time. The Crown pays up,
      and the handshake is a goblin one.
    </text>
    <change who="high" stat="gold" by="5"/>
    <change who="party" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="low"/>
    <roll who="low" trait="intelligence" dc="10"/>
    <text>
      It is agreed that the donkey was not up to much. The Crown pays for the string, and staples
      the receipt to you.
    </text>
    <change who="low" stat="gold" by="2"/>
    <change who="party" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      The clerk has one last question. What was its name? There is a silence, and then you say
      “Donkey”. The Fraud Officer takes that personally.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
</room>
