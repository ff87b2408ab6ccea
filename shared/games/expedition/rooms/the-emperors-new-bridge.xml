<!-- Speaking up: flattery pays, so long as enough other people tell the truth before you have to cross. -->
<room title="The Emperor's New Bridge" tags="forest, court, money" picture="bridge">
  <intro>
    Two tailors have bridged the gorge, in a stone so fine that fools cannot see it. They pay for
    kind remarks. The Emperor would like its admirers to cross first. One voice saying that there is
    no bridge is a fool, and gets turnips. Two voices are public opinion.
  </intro>

  <choice id="admire" label="Admire the arches" hint="3 gold. You cross it, or if the truth gets out, hold the plank" ghosts="true"/>
  <choice id="truth" label="Say that there is no bridge" hint="Expect a turnip. Alone, you must win over the crowd" ghosts="true"/>
  <choice id="shoe" label="Develop a stone in your shoe" hint="Cowardly. You go round by the brambles, whatever happens"/>
  <choice id="stroll" label="Not follow any of this, and stroll across" hint="It holds until you think about it. Do not think about it">
    <if trait="intelligence" atMost="9"/>
  </choice>

  <resolution>
    <if chose="admire"/>
    <text>{admire} particularly {admire|likes|like} the gargoyles. The tailors pay up.</text>
    <change who="admire" stat="gold" by="3"/>
  </resolution>
  <resolution>
    <if chose="shoe"/>
    <text>{shoe} {shoe|limps|limp} off to find a way round. It is brambles all the way.</text>
    <change who="shoe" stat="health" by="-2"/>
    <change who="shoe" stat="cowardice" by="1"/>
  </resolution>
  <resolution id="over">
    <if chose="stroll"/>
    <roll who="stroll" trait="wisdom" dc="12"/>
    <text>
      {stroll} {stroll|strolls|stroll} across, thinking about lunch. The tailors look at each other,
      and one of them feels about with a foot.
    </text>
    <change who="stroll" stat="gold" by="4"/>
  </resolution>
  <resolution>
    <if chose="stroll"/>
    <if told="over" not="true"/>
    <text>{stroll} {stroll|gets|get} halfway, and {stroll|has|have} a thought.</text>
    <change who="stroll" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="truth" atLeast="2"/>
    <text>
      “There is no bridge,” say {truth}. Only a few turnips are already in the air. The Emperor says
      that he was just testing, and sends for a plank. Any admirers can hold it.
    </text>
    <change who="truth" stat="health" by="-4" split="true"/>
    <change who="admire" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="truth"/>
    <roll who="truth" trait="charisma" dc="14"/>
    <text>
      “There is no bridge,” says {truth}, through the turnips, and throws one. It goes through the
      tollbooth. The Emperor sends for a plank, and any admirers can hold it.
    </text>
    <change who="truth" stat="health" by="-3"/>
    <change who="admire" stat="health" by="-1"/>
  </resolution>
  <resolution>
    <if chose="truth"/>
    <text>
      “There is no bridge,” says {truth}. What a fool! The crowd has brought turnips specially.
    </text>
    <change who="truth" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="admire"/>
    <text>
      The ribbon is cut, and the band plays. {admire} {admire|steps|step} out, and {admire|gets|get}
      a very good view of the arches from underneath.
    </text>
    <change who="admire" stat="health" by="-5"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      Nobody has a kind word for the bridge. The Emperor crosses it himself, briefly, and his guards
      take it out on everyone.
    </text>
    <change who="party" stat="health" by="-2"/>
  </resolution>
</room>
