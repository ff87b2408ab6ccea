<!-- Owning up: it is light when shared and can mend the dead, but it ruins anyone who blamed the boy. -->
<room title="Wait Till His Mother Gets Home" tags="kitchen, finale, giant" picture="door">
  <intro>
    A key turns. The giant goes white. It seems that he is six, and is not allowed the oven. His
    mother, who goes up for some time, looks at what is left of {room:worst}. She looks at the state
    of {most:wounds}. “Who did this?” She is fair to those who own up, and she can kiss anything
    better.
  </intro>

  <choice id="own" label="Own up" hint="The living share a telling-off. Ghosts alone must be convincing" ghosts="true"/>
  <choice id="boy" label="Point at the boy" hint="5 gold, if she believes it. If anyone owns up, you told tales" ghosts="true"/>
  <choice id="tidy" label="Be found already tidying" hint="Cowardly, and hard on the knees. It answers nothing"/>
  <choice id="kiss" label="Hold up the dead to be kissed better" hint="3 gold for plasters. Needs the truth told, and a small voice">
    <if who="ghosts"/>
    <if stat="gold" atLeast="3"/>
  </choice>
  <choice id="pet" label="Look like something that he could keep" hint="You have the face for it. If not, she has a mop">
    <if trait="charisma" atLeast="14"/>
  </choice>

  <resolution>
    <if chose="tidy"/>
    <text>
      {tidy} {tidy|is|are} discovered scrubbing the floor, and sighing about the mess that some
      people make.
    </text>
    <change who="tidy" stat="health" by="-1"/>
    <change who="tidy" stat="cowardice" by="1"/>
  </resolution>
  <resolution>
    <if chose="kiss"/>
    <text>{kiss} {kiss|holds|hold} up what there is of {ghosts}, and the money for plasters.</text>
    <change who="kiss" stat="gold" by="-3"/>
  </resolution>
  <resolution>
    <if chose="own"/>
    <if chose="boy"/>
    <text>
      “It was him,” {boy|says|say} {boy}, just as {own} {own|says|say} “It was us.” She has a bar of
      soap for tales, and it is the size of a shed.
    </text>
    <change who="boy" stat="health" by="-4"/>
  </resolution>
  <resolution>
    <if chose="own"/>
    <if who="boy" stat="lies" atLeast="1"/>
    <text>
      She can tell that it is not the first fib today from {found}. She confiscates some pocket
      money.
    </text>
    <change who="found" stat="gold" by="-3"/>
  </resolution>
  <resolution id="kissed">
    <if chose="own"/>
    <if chose="kiss"/>
    <roll who="kiss" trait="charisma" dc="10"/>
    <text>
      “Oh, the poor mite.” There is a kiss like a wet mattress. {ghosts} {ghosts|is|are} all better,
      and {ghosts|has|have} a plaster with a duck on it.
    </text>
    <change who="ghosts" stat="health" by="2"/>
    <award who="ghosts" quirk="Kissed Better"/>
  </resolution>
  <resolution>
    <if chose="kiss"/>
    <if told="kissed" not="true"/>
    <text>
      She says that there will be no kissing better until she has got to the bottom of this.
    </text>
  </resolution>
  <resolution>
    <if who="party" quirk="Milk in First"/>
    <text>
      She has also heard that {found} put the milk in first. She will not speak of that in front of
      the child.
    </text>
  </resolution>
  <resolution outcome="success">
    <if who="party" stat="losses" atLeast="4"/>
    <if who="own" stat="health" atLeast="1"/>
    <text>
      {own} {own|owns|own} up, starting with {room:first}. It is a long list. She is not angry, she
      is disappointed, and it takes the skin off. Then she sees you across the road.
    </text>
    <change who="found" stat="health" by="-6" split="true"/>
  </resolution>
  <resolution outcome="success">
    <if who="own" stat="health" atLeast="1"/>
    <text>
      {own} {own|owns|own} up. She says that it could have been worse, wipes the guilty faces with
      spit and a hanky, and sends you home with cake in a napkin.
    </text>
    <change who="found" stat="health" by="-4" split="true"/>
  </resolution>
  <resolution outcome="success">
    <if chose="own"/>
    <roll who="own" trait="charisma" dc="15"/>
    <text>
      {own} {own|owns|own} up, and {own|seems|seem} to have been punished enough. She wags a finger,
      and the draught blows you home.
    </text>
    <change who="party" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="pet"/>
    <roll who="pet" trait="charisma" dc="14"/>
    <text>
      “Can I keep them, Mum?” {roller} does the eyes. She says that you belong in the wild, and tips
      you over the hedge.
    </text>
    <change who="party" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="boy"/>
    <if who="party" quirk="Said Fum"/>
    <text>
      {boy} {boy|points|point}. “But {found} taught me to say Fum!” wails the boy. She will not have
      that word in the house. Out comes the mop.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="own" not="true"/>
    <if chose="boy"/>
    <roll who="boy" trait="wisdom" dc="14"/>
    <text>
      {boy} {boy|points|point}, and {boy|knows|know} when to stop talking. He is sent to bed for a
      century. He looks back from the stairs, and treads on what he can.
    </text>
    <change who="boy" stat="gold" by="5"/>
    <change who="not:boy" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      “One,” she says. “Two.” You had always wondered what happens at three. It is the mop, and the
      bucket, and the drain to the outside world.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
</room>
