<!-- A tribute show: kind words can raise the dead, but one true story pays better, if there is a liar. -->
<room title="This Was Your Life" tags="crypt, finale, undead" picture="ghost">
  <intro>
    Lights! Applause! A skeleton in a velvet jacket has a big red book. “You started out in
    {room:first}. And who could forget {room:worst}? Not {most:wounds}!” The audience wants tears or
    scandal. Two tributes should do, and three may win the dead an encore. Dull guests get the
    trapdoor.
  </intro>

  <choice id="kind" label="Pay a moving tribute" hint="Two may move them. Scandal makes you look a fool, painfully" ghosts="true"/>
  <choice id="dirt" label="Tell them what really happened" hint="5 gold, if it sinks a liar. No liar, or two tellers, is a brawl" ghosts="true"/>
  <choice id="scars" label="Show them your scars" hint="It means opening a few. Stay upright, and the show is saved">
    <if stat="wounds" atLeast="8"/>
  </choice>
  <choice id="sofa" label="Get behind the sofa" hint="Cowardly, and the springs are out. It is clear of the trapdoor"/>

  <resolution>
    <if chose="sofa"/>
    <text>{sofa} {sofa|watches|watch} from behind the sofa, with a spring in one ear.</text>
    <change who="sofa" stat="health" by="-2"/>
    <change who="sofa" stat="cowardice" by="1"/>
  </resolution>
  <resolution>
    <if who="party" quirk="Sole Heir"/>
    <text>
      “Do you know this voice?” It is Great-Aunt Agony. She would like a word with {found}, and some
      of it back.
    </text>
    <change who="found" stat="gold" by="-3"/>
  </resolution>
  <resolution>
    <if who="party" quirk="Short-Changed Death"/>
    <text>Death cannot be here tonight, but has sent a message for {found}. It says “Soon”.</text>
  </resolution>
  <resolution outcome="failure">
    <if chose="dirt" atLeast="2"/>
    <text>
      {dirt} each tell what really happened, and it is different. Somebody throws a chair. It is the
      best episode ever, and you leave by ambulance.
    </text>
    <change who="not:sofa" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="dirt"/>
    <if who="party" stat="lies" atLeast="1"/>
    <text>
      {dirt} tells them what {most:lies} promised, and then what {most:lies} did. Four hundred jaws
      drop, and are thrown. Anyone who was being nice is in the line of fire.
    </text>
    <change who="most:lies" stat="health" by="-4"/>
    <change who="kind" stat="health" by="-2"/>
    <change who="dirt" stat="gold" by="5"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="dirt"/>
    <text>
      {dirt} promises scandal, but nobody living has broken their word. The audience has come a long
      way, some of it upwards. It storms the stage.
    </text>
    <change who="not:sofa" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="kind" atLeast="3"/>
    <if who="ghosts"/>
    <roll who="kind" trait="charisma" dc="13"/>
    <text>
      {kind} speak of {ghosts} until there is not a dry socket in the house. “Encore!” By popular
      demand, {ghosts} {ghosts|is|are} back for another series.
    </text>
    <change who="ghosts" stat="health" by="2"/>
    <change who="party" stat="health" by="-1"/>
    <award who="ghosts" quirk="Back by Popular Demand"/>
  </resolution>
  <resolution outcome="success">
    <if chose="kind" atLeast="2"/>
    <roll who="kind" trait="charisma" dc="10"/>
    <text>
      {kind} recall {room:last} as a triumph of friendship. The audience throws flowers, still in
      the urns, and the exit lights come on.
    </text>
    <change who="party" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="scars"/>
    <roll who="scars" trait="constitution" dc="12"/>
    <text>
      “And this one is from {room:worst},” says {roller}, and whistles through it. Even the front
      row looks pale. You are given the book, and a taxi.
    </text>
    <change who="scars" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if who="kind" quirk="Late, but Feeling Better"/>
    <text>
      {found} {found|has|have} been buried once today already, and {found|thanks|thank} the fans.
      They remember the bunting, and carry you out, dropping you only twice.
    </text>
    <change who="party" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      Somebody coughs, and has to go and fetch it. “That was your life,” says the host, “and frankly
      we expected more.” He pulls the lever.
    </text>
    <change who="not:sofa" stat="health" by="-4"/>
  </resolution>
</room>
