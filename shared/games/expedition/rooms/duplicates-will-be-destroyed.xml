<!-- Chicken: one original is paid, two are shredded, and with none the copies are worthless. -->
<room title="Duplicates Will Be Destroyed" tags="court, goblin, money" picture="mirror">
  <intro>
    The file lists one adventurer. The clerk concludes that there is an original, and that anyone
    else is a copy. The original is owed six gold. Copies are stamped, firmly. Two originals are a
    forgery, and go in the shredder. With no original, there is nothing to be a copy of, and the lot
    is pulped.
  </intro>

  <choice id="real" label="Insist that you are the original" hint="6 gold if nobody else does. The shredder if they do" ghosts="true"/>
  <choice id="copy" label="Admit to being a copy" hint="A hard stamp. With no living original, talk fast or be pulped" ghosts="true"/>
  <choice id="lost" label="Get lost in the filing" hint="No pulping, but paper cuts. Worse if you cannot find the way out"/>
  <choice id="clip" label="Claim to be an attachment" hint="One staple, if there is one original. If not, you go with them">
    <if trait="dexterity" atLeast="13"/>
  </choice>

  <resolution id="out">
    <if chose="lost"/>
    <roll who="lost" trait="wisdom" dc="13"/>
    <text>
      {lost} {lost|slips|slip} into a drawer under M, for Missing, and out again at Z with paper
      cuts.
    </text>
    <change who="lost" stat="health" by="-1"/>
  </resolution>
  <resolution>
    <if chose="lost"/>
    <if told="out" not="true"/>
    <text>{lost} {lost|is|are} filed under Miscellaneous, and the drawer is kicked shut.</text>
    <change who="lost" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="real" atLeast="2"/>
    <text>
      “I am the original,” say {real}, in the same voice, with the same gesture. It does not help.
      The shredder takes any attachments, and the copies are stamped VOID.
    </text>
    <change who="real" stat="health" by="-5"/>
    <change who="clip" stat="health" by="-4"/>
    <change who="copy" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if who="real" stat="health" atLeast="1"/>
    <text>
      {real} is certified genuine, and paid. Anything else in the tray is stamped or stapled. The
      clerk remarks that the quality does fall off.
    </text>
    <change who="real" stat="gold" by="6"/>
    <change who="copy" stat="health" by="-3" split="true"/>
    <change who="clip" stat="health" by="-1"/>
    <award who="copy" quirk="Certified True Copy"/>
  </resolution>
  <resolution outcome="success">
    <if chose="real"/>
    <if chose="copy"/>
    <roll who="copy" trait="charisma" dc="12"/>
    <text>
      The original is {real}, who is dead. {roller} argues that this makes a copy rather valuable.
      The clerk stamps it gently.
    </text>
    <change who="real" stat="gold" by="6"/>
    <change who="copy" stat="health" by="-1"/>
    <change who="clip" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="real"/>
    <text>
      The original is {real}, who is dead. The clerk pays the estate, and sets about bringing the
      rest of the file up to date.
    </text>
    <change who="real" stat="gold" by="6"/>
    <change who="copy" stat="health" by="-4"/>
    <change who="clip" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="real" not="true"/>
    <if chose="copy"/>
    <roll who="copy" trait="intelligence" dc="12"/>
    <text>
      There is no original. {roller} explains that it is out at the printer's. The clerk has used
      that one himself, and lets it go with a stamp.
    </text>
    <change who="copy" stat="health" by="-1"/>
    <change who="clip" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      There is no original. The clerk apologises for having imagined you, and tips the tray into the
      pulper.
    </text>
    <change who="copy" stat="health" by="-3"/>
    <change who="clip" stat="health" by="-3"/>
  </resolution>
</room>
