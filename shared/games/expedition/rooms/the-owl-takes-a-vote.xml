<!-- A vote with a bad tie: the winners must walk in front, so everyone would like to lose narrowly. -->
<room title="The Owl Takes a Vote" tags="forest, crypt, vote" picture="owl">
  <intro>
    The path forks: nettles to the left, a restless churchyard to the right. An owl insists on a
    proper vote. Whoever votes for the winning road walks in front. In a tie you take the average,
    which is a holly bush.
  </intro>

  <choice id="nettles" label="Vote for the nettles" hint="If it wins, its voters are badly stung. A tie hurts everyone" ghosts="true"/>
  <choice id="graves" label="Vote for the churchyard" hint="If it wins, Wisdom gets you through, or everyone is hurt" ghosts="true"/>
  <choice id="shrug" label="Say that you really don't mind" hint="A peck, and never in front. A tie or a blunder still hurts"/>
  <choice id="bribe" label="Buy the owl's casting vote" hint="Costs 3 gold. Turns a tie into a safe road, and nothing more">
    <if stat="gold" atLeast="3"/>
  </choice>

  <resolution>
    <if chose="shrug"/>
    <text>{shrug} really {shrug|does|do} not mind. The owl does, and pecks.</text>
    <change who="shrug" stat="health" by="-1"/>
  </resolution>
  <resolution>
    <if who="party" quirk="Known to Geese"/>
    <text>
      The owl has had a letter from a goose about {found}, and carries out a search, with its beak.
    </text>
    <change who="found" stat="health" by="-1"/>
  </resolution>
  <resolution>
    <if chose="bribe"/>
    <text>{bribe} {bribe|makes|make} a donation to the owl's campaign.</text>
    <change who="bribe" stat="gold" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="nettles" atLeast="2"/>
    <if chose="graves" atMost="1"/>
    <text>
      The nettles have it. {nettles} lead the way, and learn what it is to hold public office.
      Anyone who voted against gets the backswing.
    </text>
    <change who="nettles" stat="health" by="-3"/>
    <change who="graves" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="nettles" exactly="1"/>
    <if chose="graves" not="true"/>
    <text>The nettles win by one vote to none. {nettles} has a mandate, and soon a rash.</text>
    <change who="nettles" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="graves" atLeast="2"/>
    <if chose="nettles" atMost="1"/>
    <roll who="graves" trait="wisdom" dc="14"/>
    <text>
      The churchyard has it. {roller} remembers to shut the gate and admire the headstones, and the
      residents wave you through, with a coin for those in front.
    </text>
    <change who="graves" stat="gold" by="1"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="graves" atLeast="2"/>
    <if chose="nettles" atMost="1"/>
    <text>
      The churchyard has it. {graves} lead you straight across the Colonel, who has only just
      dropped off. He calls out the regiment.
    </text>
    <change who="graves" stat="health" by="-5"/>
    <change who="not:graves" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="graves" exactly="1"/>
    <if chose="nettles" not="true"/>
    <roll who="graves" trait="wisdom" dc="12"/>
    <text>
      {graves} wins by one vote to none, and tiptoes through the churchyard, apologising to each
      grave by name.
    </text>
    <change who="graves" trait="wisdom" by="1"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="graves" exactly="1"/>
    <if chose="nettles" not="true"/>
    <text>
      {graves} wins by one vote to none, and stops to retie a boot on what turns out to be
      somebody's face. The whole row gets up.
    </text>
    <change who="graves" stat="health" by="-5"/>
    <change who="not:graves" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="bribe"/>
    <text>
      It is a tie. The owl consults its conscience, which jingles, and recalls a third path with
      benches.
    </text>
  </resolution>
  <resolution outcome="failure">
    <text>
      It is a tie. “The people have spoken,” says the owl, and marches you down the exact middle.
      The holly goes on for two miles.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
</room>
