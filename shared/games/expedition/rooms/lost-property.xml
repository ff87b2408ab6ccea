<!-- Claimants need a witness, and a witness gets nothing. It can bring a ghost back, at a price. -->
<room title="Lost Property" tags="crypt, office, ghost" picture="reaper">
  <intro>
    The Reaper keeps a counter for things that people have lost: purses, youth, their lives. Purses
    and youth need a witness, and one witness can cover two claims at most. He hates a queue that
    does not want anything.
  </intro>

  <choice id="purse" label="Claim a purse that is not yours" hint="Gold, if a witness can cover it. If none, charm him or suffer" ghosts="true"/>
  <choice id="youth" label="Claim your lost youth" hint="Nimbler, if a witness can cover it. If none, charm him or suffer"/>
  <choice id="sign" label="Be a witness" hint="Covers two claims, not three. The ink is red for a reason" ghosts="true"/>
  <choice id="friend" label="Claim your dead" hint="Costs health and Constitution. They can witness for the rest">
    <if who="ghosts"/>
    <if stat="health" atLeast="4"/>
  </choice>
  <choice id="buy" label="Pay the release fee for your dead" hint="Costs 8 gold. It needs no witness, and does not provide one">
    <if who="ghosts"/>
    <if stat="gold" atLeast="8"/>
  </choice>

  <resolution id="dry">
    <if who="sign" stat="health" atMost="0" every="true"/>
    <text>{sign} {sign|signs|sign}. The pen finds no ink in a ghost, and tries {healthiest}.</text>
    <change who="healthiest" stat="health" by="-2"/>
  </resolution>
  <resolution>
    <if chose="friend"/>
    <text>
      {friend} {friend|describes|describe} {ghosts}, not kindly, but well enough. The Reaper hands
      over the goods, and snips off a few years for storage.
    </text>
    <change who="friend" stat="health" by="-3" split="true"/>
    <change who="friend" trait="constitution" by="-1"/>
    <change who="ghosts" stat="health" by="6" split="true"/>
    <award who="ghosts" quirk="Slightly Used"/>
  </resolution>
  <resolution>
    <if chose="buy"/>
    <if chose="friend" not="true"/>
    <text>
      {buy} {buy|pays|pay} the fee. The Reaper finds {ghosts} behind the umbrellas, and blows off
      the dust.
    </text>
    <change who="buy" stat="gold" by="-8"/>
    <change who="ghosts" stat="health" by="6" split="true"/>
    <award who="ghosts" quirk="Slightly Used"/>
  </resolution>
  <resolution>
    <if chose="sign"/>
    <if told="dry" not="true"/>
    <text>{sign} {sign|signs|sign}. The pen helps itself to ink.</text>
    <change who="sign" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="purse youth" exactly="3"/>
    <if chose="sign"/>
    <if chose="friend" not="true"/>
    <text>
      {sign} swears to three different stories at once, and gets them mixed up. The Reaper brings
      the shutter down on everybody's fingers.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
  <resolution id="charm">
    <if chose="sign friend" not="true"/>
    <if chose="purse youth"/>
    <roll who="party" trait="charisma" dc="19"/>
    <text>
      There is no witness, but {roller} admires the scythe. People so seldom do. The Reaper signs
      the form himself.
    </text>
  </resolution>
  <resolution>
    <if chose="sign friend" not="true"/>
    <if chose="purse youth"/>
    <if told="charm" not="true"/>
    <text>{roller} tries admiring the scythe. The Reaper has heard it all before.</text>
  </resolution>
  <resolution outcome="failure">
    <if chose="sign friend" not="true"/>
    <if chose="purse youth"/>
    <if told="charm" not="true"/>
    <text>
      “And who will vouch for this?” Everyone who might have is busy claiming. The Reaper stamps you
      FRAUD, with the big stamp.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="purse youth"/>
    <text>
      The Reaper rummages, and pushes across a box of purses and leftover youth. None of it is
      yours, but it fits. “See you soon,” he says.
    </text>
    <change who="purse" stat="gold" by="4"/>
    <change who="youth" trait="dexterity" by="1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="friend buy"/>
    <text>The Reaper tears off a receipt. “Keep that,” he says. “They usually come back.”</text>
  </resolution>
  <resolution outcome="failure">
    <text>
      {sign} {sign|has|have} nobly witnessed nothing at all. The Reaper decides that you must be the
      lost property, and rams you into a pigeonhole.
    </text>
    <change who="party" stat="health" by="-2"/>
  </resolution>
</room>
