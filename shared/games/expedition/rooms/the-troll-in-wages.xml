<!-- An ultimatum: the first offer stands, and the others may refuse a greedy one at a cost to all. -->
<room title="The Troll in Wages" tags="court, troll, money" picture="troll">
  <intro>
    The king's paymaster is a troll, who is vain about his moss and thinks you work here. He has
    twelve gold for you. “First one to make an offer does the sharing,” he says. “Somebody else
    agrees. Any arguing, I sit on you.” Fairness makes him hug people, too hard.
  </intro>

  <choice id="fair" label="Offer equal shares" hint="If first and agreed, gold and a painful hug. Unanswered, he sits" ghosts="true"/>
  <choice id="keep" label="Offer to keep nearly all of it" hint="Pays if first and nodded through. Refused or unanswered, he sits" ghosts="true"/>
  <choice id="nod" label="Agree to anything" hint="Closes any deal not refused, for a tip. With no offer, he sits" ghosts="true"/>
  <choice id="veto" label="Agree only to equal shares" hint="Closes a fair deal. A greedy one, or none, gets you all sat on" ghosts="true"/>

  <resolution outcome="failure">
    <if chose="keep" before="fair"/>
    <if chose="veto"/>
    <text>
      {first:keep} proposes a split with one very large half. {veto} would rather be sat on, and
      {veto|says|say} so. The troll starts with the greedy.
    </text>
    <change who="keep" stat="health" by="-5"/>
    <change who="not:keep" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="keep" before="fair"/>
    <if chose="nod"/>
    <text>
      {first:keep} explains that nine is the same as one, once you allow for carrying it. {nod}
      {nod|nods|nod}. Even the troll looks uneasy, and tips for the nodding.
    </text>
    <change who="first:keep" stat="gold" by="9"/>
    <change who="nod" stat="gold" by="2"/>
    <award who="first:keep" quirk="Good with Fractions"/>
  </resolution>
  <resolution outcome="success">
    <if chose="fair" before="keep"/>
    <if chose="nod veto"/>
    <text>
      {first:fair} offers equal shares, and it is agreed. The troll has been paymaster for ninety
      years and has never seen this. He tips anyone who nodded, and hugs you all. Things crack.
    </text>
    <change who="party" stat="health" by="-1"/>
    <change who="party" stat="gold" by="12" split="true"/>
    <change who="nod" stat="gold" by="1"/>
  </resolution>
  <resolution id="moss" outcome="success">
    <roll who="party" trait="charisma" dc="22"/>
    <text>
      There is no deal, and the troll begins to lower himself. {roller} asks whether he has done
      something new with his moss. He has! He is so glad that somebody noticed.
    </text>
  </resolution>
  <resolution>
    <if told="moss" not="true"/>
    <text>{roller} asks whether the troll has done something new with his moss. He has not.</text>
  </resolution>
  <resolution outcome="failure">
    <if chose="fair keep"/>
    <text>
      Plenty of offering, and nobody left to agree to it. “That is arguing,” says the troll, and it
      goes dark.
    </text>
    <change who="party" stat="health" by="-5"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      You stand ready to answer an offer, but nobody makes one. The troll's legs get tired, and he
      sits. It is nothing personal.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
</room>
