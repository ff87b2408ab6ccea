<!-- A trust game: being buried fills the plate, and a friend can dig for a share or leave with it all. -->
<room title="The Surprise Funeral" tags="crypt, undead, money" picture="coffin">
  <intro>
    “Surprise!” The skeletons have thrown you a funeral. There is bunting. They have gone to such
    trouble that somebody will have to be buried, just for a bit. The deceased gets the collection,
    and tips whoever digs them up. The plate is left by the door, where anyone might take it.
  </intro>

  <choice id="box" label="Be the deceased" hint="Stuffy. Pays if you are dug up, and the plate is still there"/>
  <choice id="dig" label="Stand by with a spade" hint="Dig well for a tip. It turns nasty with no body, or no plate" ghosts="true"/>
  <choice id="plate" label="Leave early, with the plate" hint="6 gold to share, if anyone is buried. If not, you may be" ghosts="true"/>
  <choice id="ham" label="Keep your head down at the buffet" hint="Cowardly, and the ham has been dead longer than the hosts"/>
  <choice id="speech" label="Say that the deceased is running late" hint="You have lied before. Do it well, and no body is needed">
    <if stat="lies" atLeast="1"/>
  </choice>

  <resolution>
    <if chose="ham"/>
    <text>{ham} {ham|stays|stay} by the buffet. The ham has its own headstone.</text>
    <change who="ham" stat="health" by="-2"/>
    <change who="ham" stat="cowardice" by="1"/>
  </resolution>
  <resolution id="gone">
    <if chose="box"/>
    <if chose="plate"/>
    <text>
      During the hymn, {plate} {plate|tiptoes|tiptoe} out, clinking. It is not what the deceased
      would have wanted.
    </text>
    <change who="plate" stat="gold" by="6" split="true"/>
  </resolution>
  <resolution id="up">
    <if chose="box"/>
    <if chose="dig"/>
    <roll who="dig" trait="strength" dc="9"/>
    <text>
      It is a lovely service. Afterwards {dig} {dig|digs|dig} up {box}, rather blue, and keen to
      know who cried.
    </text>
    <change who="box" stat="health" by="-2"/>
    <award who="box" quirk="Late, but Feeling Better"/>
  </resolution>
  <resolution outcome="failure">
    <if told="up"/>
    <if told="gone"/>
    <text>
      Then the plate is missed. The skeletons search everyone who stayed, right down to the
      skeleton.
    </text>
    <change who="dig" stat="health" by="-2"/>
    <change who="speech" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if told="up"/>
    <text>
      The collection is handed over. Everyone agrees that you must do this again some time,
      properly.
    </text>
    <change who="box" stat="gold" by="8" split="true"/>
    <change who="dig" stat="gold" by="2"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="box"/>
    <text>
      It is a lovely service. {box} {box|listens|listen} for a spade, and {box|hears|hear} a conga.
      It is a long way up with a coffin handle.
    </text>
    <change who="box" stat="health" by="-6"/>
  </resolution>
  <resolution outcome="success">
    <if chose="speech"/>
    <roll who="speech" trait="charisma" dc="12"/>
    <text>
      {roller} explains that the deceased is stuck behind a hearse. The skeletons promise to keep a
      sandwich.
    </text>
  </resolution>
  <resolution outcome="failure">
    <text>
      Nobody will get in. “We made a cake,” says a small skeleton, and its jaw wobbles. The big ones
      bury you all a little, standing up.
    </text>
    <change who="not:ham" stat="health" by="-3"/>
  </resolution>
</room>
