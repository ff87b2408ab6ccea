<!-- A traitor's bribe: one whisper sells the party, and a decoy helps only if there was a whisper. -->
<room title="Fee, Fi, Fo, Um" tags="kitchen, giant, money" picture="cleaver">
  <intro>
    “Fee,” says the giant. “Fi. Fo.” He has forgotten the rest, and cannot grind anybody's bones
    until he gets there. He offers six gold to whoever whispers it, and will leave that one out of
    the loaf. Meanwhile he paces up and down, between you and the door.
  </intro>

  <choice id="walk" label="Make for the door, saying nothing" hint="Mind his feet. If he gets his word, you are flour"/>
  <choice id="tell" label="Whisper “Fum”" hint="One whisperer is paid and spared. Two go in the loaf" ghosts="true"/>
  <choice id="fred" label="Whisper “Fred”" hint="May muddle a traitor. If there is none, he flicks you" ghosts="true"/>
  <choice id="pot" label="Hide in the mustard" hint="Cowardly, and it stings, but he never looks there"/>
  <choice id="poet" label="Point out that it does not even rhyme" hint="Win the argument before he grinds, or be ground with the rest">
    <if trait="intelligence" atLeast="13"/>
  </choice>

  <resolution>
    <if chose="pot"/>
    <text>{pot} {pot|sinks|sink} into the mustard, with streaming eyes.</text>
    <change who="pot" stat="health" by="-2"/>
    <change who="pot" stat="cowardice" by="1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="poet"/>
    <roll who="poet" trait="intelligence" dc="16"/>
    <text>
      “Fum,” says {roller}, “and Englishman? Really?” The giant tries it over twice, and goes to lie
      down. It was his grandfather's poem.
    </text>
  </resolution>
  <resolution outcome="success">
    <if chose="tell"/>
    <if chose="fred"/>
    <roll who="fred" trait="intelligence" dc="11"/>
    <text>
      {tell} {tell|whispers|whisper} in one ear, and {fred} in the other. “Fee, fi, fo, Frumd,” says
      the giant, and stamps with vexation. You leave, on the bounce.
    </text>
    <change who="party" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="tell" exactly="1"/>
    <text>
      “FUM!” roars the giant. “Thank you, {tell}.” So much for the secret. He counts out six gold,
      and gets down the grinder.
    </text>
    <change who="tell" stat="gold" by="6"/>
    <change who="walk" stat="health" by="-4"/>
    <change who="fred" stat="health" by="-4"/>
    <change who="poet" stat="health" by="-4"/>
    <award who="tell" quirk="Said Fum"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="tell"/>
    <text>
      “Fum,” whisper {tell}, in harmony. The giant does not pay for common knowledge. It is a
      wholemeal loaf.
    </text>
    <change who="not:pot" stat="health" by="-4"/>
  </resolution>
  <resolution>
    <if chose="fred"/>
    <text>
      “Fee, fi, fo, Fred?” says the giant. He tries it with a stamp, and flicks {fred} into the
      sink.
    </text>
    <change who="fred" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="walk"/>
    <roll who="walk" trait="dexterity" dc="10"/>
    <text>
      {walk} {walk|leads|lead} the way between the boots. Behind you he is trying “Fee, fi, fo,
      Thursday”.
    </text>
  </resolution>
  <resolution outcome="failure">
    <text>
      Nobody tells him. He gives up, sighs, and drops the rolling pin. It rolls the whole length of
      the floor.
    </text>
    <change who="not:pot" stat="health" by="-3"/>
  </resolution>
</room>
