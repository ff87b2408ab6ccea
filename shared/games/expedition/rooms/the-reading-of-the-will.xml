<!-- Split or steal: one forged will takes everything, and two wake the deceased. -->
<room title="The Reading of the Will" tags="crypt, court, money" picture="tombstone" next="death-duties">
  <intro>
    Great-Aunt Agony has left twelve gold to “whoever turns up”. That is you. She is attending in
    person, with the lid off, to make sure that everybody behaves. There is a pen on the table, and
    some blank paper.
  </intro>

  <choice id="share" label="Accept a fair share" hint="Split with other sharers. A forgery or a fuss may hurt you"/>
  <choice id="forge" label="Discover a newer will" hint="All of it, if alone, unchecked and careful. If not, it hurts" ghosts="true"/>
  <choice id="check" label="Demand to see the handwriting" hint="Catches a lone forger, and pays. With none, or two, it hurts" ghosts="true"/>
  <choice id="weep" label="Sob that you only want her back" hint="Charisma gets a tip, or else a painful hug. Claims no share"/>

  <resolution outcome="failure">
    <if chose="forge" atLeast="2"/>
    <text>
      {forge} each produce the one true will. The ink is running on all of them. Great-Aunt Agony
      climbs out and takes off her slipper.
    </text>
    <change who="forge" stat="health" by="-5"/>
    <change who="not:forge" stat="health" by="-3"/>
  </resolution>
  <resolution id="tip">
    <if chose="weep"/>
    <roll who="weep" trait="charisma" dc="10"/>
    <text>
      {weep} {weep|howls|howl} into a hanky. “At last, some manners,” says the deceased, and finds a
      little something in her shroud.
    </text>
    <change who="weep" stat="gold" by="3"/>
  </resolution>
  <resolution>
    <if chose="weep"/>
    <if told="tip" not="true"/>
    <text>
      {weep} {weep|wants|want} her back, and {weep|gets|get} her. The hug is mostly elbows.
    </text>
    <change who="weep" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="forge"/>
    <if chose="check"/>
    <text>
      {check} {check|points|point} out that she would not have spelt it “Grate Ant”. {forge} is shut
      in the lid, twice. The estate goes to those who looked closely or asked nicely.
    </text>
    <change who="forge" stat="health" by="-5"/>
    <change who="check" stat="gold" by="6" split="true"/>
    <change who="share" stat="gold" by="6" split="true"/>
  </resolution>
  <resolution>
    <if chose="forge"/>
    <if chose="share"/>
    <text>
      {share} {share|is|are} just asking for a fair share when a newer will turns up, and
      {share|is|are} trampled by lawyers.
    </text>
  </resolution>
  <resolution outcome="success">
    <if chose="forge"/>
    <roll who="forge" trait="intelligence" dc="8"/>
    <text>
      “Everything to my darling {forge}.” Great-Aunt Agony does not remember writing that, but her
      memory is in a jar.
    </text>
    <change who="forge" stat="gold" by="12"/>
    <change who="share" stat="health" by="-2"/>
    <award who="forge" quirk="Sole Heir"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="forge"/>
    <text>
      {forge} has signed the new will “{forge}”. Great-Aunt Agony disinherits the whole room, with a
      candlestick.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="check"/>
    <text>
      {check} {check|holds|hold} a perfectly good will up to the light, and {check|bites|bite} it.
      She has never been so insulted in her death. Out comes the slipper.
    </text>
    <change who="check" stat="health" by="-4"/>
    <change who="not:check" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="share"/>
    <text>
      The money goes to {share}, fair and square. Great-Aunt Agony lies back, disappointed. She had
      been hoping for a scene.
    </text>
    <change who="share" stat="gold" by="12" split="true"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      There is so much crying that the money goes unclaimed. It passes to her cats, who are also
      dead, and who want you off their property.
    </text>
    <change who="party" stat="health" by="-2"/>
  </resolution>
</room>
