<!-- A vote on whose past is punished: each moral needs a real example, or its backers will do. -->
<room title="The Moral of the Story" tags="forest, finale, vote" picture="books">
  <intro>
    At the edge of the wood sits the Narrator, with one page left. “It began well, in {room:first}.
    It sagged in {room:worst}. Now it needs a moral, and somebody to be made an example of.” He
    glances at {most:firsts}. You may vote. If nobody fits the winning moral, he will use its
    backers.
  </intro>

  <choice id="honest" label="Honesty is the best policy" hint="Falls on the worst liar, if there is one. A tie hurts everyone" ghosts="true"/>
  <choice id="leap" label="Look before you leap" hint="Falls on whoever most often picked first, if it was 3 times" ghosts="true"/>
  <choice id="brave" label="Fortune favours the brave" hint="Falls on the worst coward, given 2 cowardice. Backers get 3 gold" ghosts="true"/>
  <choice id="friends" label="The real treasure was friendship" hint="Say it well, and it beats the vote. He takes 5 gold from each">
    <if stat="promises" atLeast="5"/>
  </choice>

  <resolution>
    <if chose="friends"/>
    <if who="party" quirk="Legally Friendless"/>
    <text>
      The Narrator points out that {found} {found|has|have} no friends, and a certificate to prove
      it. There is a fee for the correction.
    </text>
    <change who="found" stat="gold" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="friends"/>
    <roll who="friends" trait="wisdom" dc="14"/>
    <text>
      {roller}, who has kept so many promises, says that the real treasure was friendship. “Then you
      won't want the other kind,” says the Narrator, and shakes you by the ankles.
    </text>
    <change who="party" stat="gold" by="-5"/>
    <change who="party" stat="health" by="-1"/>
  </resolution>
  <resolution>
    <if chose="friends"/>
    <text>
      {friends} {friends|mentions|mention} friendship. The Narrator has already looked, and did not
      find much.
    </text>
  </resolution>
  <resolution outcome="success">
    <if most="honest"/>
    <if who="party" stat="lies" atLeast="1"/>
    <text>
      “And so {most:lies}, who said one thing and did another, grew a nose so long that woodpeckers
      came.” And they do. The rest is happily ever after.
    </text>
    <change who="most:lies" stat="health" by="-5"/>
    <award who="most:lies" quirk="A Lesson to Us All"/>
  </resolution>
  <resolution outcome="success">
    <if most="leap"/>
    <if who="party" stat="firsts" atLeast="3"/>
    <text>
      “And so {most:firsts}, who always had to be first, was first to find the well.” There is a
      splash. The book is a great success with parents.
    </text>
    <change who="most:firsts" stat="health" by="-5"/>
    <award who="most:firsts" quirk="A Lesson to Us All"/>
  </resolution>
  <resolution outcome="success">
    <if most="brave"/>
    <if who="party" stat="cowardice" atLeast="2"/>
    <text>
      “And so {most:cowardice}, who was always looking for the way out, backed into the bear.”
      Fortune pays the rest of its debts in cash.
    </text>
    <change who="most:cowardice" stat="health" by="-5"/>
    <change who="brave" stat="gold" by="3"/>
    <award who="most:cowardice" quirk="A Lesson to Us All"/>
  </resolution>
  <resolution outcome="failure">
    <if most="honest"/>
    <text>
      The Narrator leafs back, and cannot find one living liar. “Then the moral is: do not accuse
      people.” He drops a mill on {honest}, and the book on everyone else.
    </text>
    <change who="honest" stat="health" by="-4"/>
    <change who="not:honest" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <if most="leap"/>
    <text>
      Nobody living has done enough leaping. “Then the moral is: look before you vote.” {leap}
      {leap|gets|get} the well, and anyone else the bucket.
    </text>
    <change who="leap" stat="health" by="-4"/>
    <change who="not:leap" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <if most="brave"/>
    <text>
      He cannot find a proper coward. “Then the moral is: nobody likes a show-off.” The bear is sent
      for {brave}, and is not a tidy eater.
    </text>
    <change who="brave" stat="health" by="-4"/>
    <change who="not:brave" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if who="party" quirk="Engaged to a Frog"/>
    <text>
      There is no moral, so he falls back on a wedding. {found} did promise the frog. It is a damp
      affair, and the rice is gravel.
    </text>
    <change who="party" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if who="party" quirk="Friend of the Wolf"/>
    <text>
      There is no moral. {found} {found|whistles|whistle}, and the wolf eats the Narrator, and a
      little of everyone else. The End.
    </text>
    <change who="party" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      No moral wins. “Oh,” says the Narrator, “it is Literature.” It starts to rain, and everyone
      suffers for four hundred pages.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
</room>
