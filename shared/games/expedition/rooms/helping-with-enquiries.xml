<!-- A prisoner's dilemma: silence is best for all, and talking is best for whoever does it alone. -->
<room title="Helping with Enquiries" tags="court, law" next="the-evidence" picture="key">
  <intro>
    Somebody has sat on the goblin king's birthday trifle. You are put in separate cells. Sergeant
    Nettle visits each of you with a bag of gold and a sock full of gravel. “Your friends,” she
    says, “have been very chatty.”
  </intro>

  <choice id="mum" label="Say nothing" hint="Bruises. Far worse if you crack, or if the blame sticks"/>
  <choice id="blame" label="Blame the others" hint="May pay if you alone talk and a friend suffers. Or it hurts" ghosts="true"/>
  <choice id="own" label="Say it was you" hint="Hurts a lot, clears the rest, and shows up liars"/>
  <choice id="spot" label="Take a good look at the sergeant" hint="Wisdom may clear everyone. If not, she hits you">
    <if trait="wisdom" atLeast="14"/>
  </choice>

  <resolution>
    <if who="party" quirk="Friend of the Parrot"/>
    <text>
      The parrot has sent a reference for {found}, who {found|gets|get} {found|the cell|the cells}
      with coins in the mattress.
    </text>
    <change who="found" stat="gold" by="2"/>
  </resolution>
  <resolution outcome="success">
    <roll who="spot" trait="wisdom" dc="14"/>
    <text>
      {roller} asks the sergeant to turn round. There is custard all down the back of her. The
      enquiry is closed, and any statements are eaten.
    </text>
  </resolution>
  <resolution>
    <if chose="spot"/>
    <text>
      {spot} {spot|stares|stare} at the sergeant, and {spot|learns|learn} only that she hates being
      stared at.
    </text>
    <change who="spot" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="own"/>
    <if chose="blame"/>
    <text>
      {own} nobly {own|confesses|confess}. This is awkward for {blame}, who {blame|has|have} just
      signed nine pages saying something else. The sock goes round.
    </text>
    <change who="own" stat="health" by="-5"/>
    <change who="blame" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="own"/>
    <text>
      {own} {own|confesses|confess}, and {own|meets|meet} the sock. Nobody had said a word. It might
      all have blown over.
    </text>
    <change who="own" stat="health" by="-5"/>
  </resolution>
  <resolution outcome="success">
    <if who="blame" stat="health" atMost="0" every="true"/>
    <roll who="mum" trait="constitution" dc="11"/>
    <text>
      {blame} {blame|tells|tell} all, but cannot hold the pen to sign it. The sergeant tries the
      sock on {roller}, gets nothing, and gives up.
    </text>
    <change who="mum" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="blame" exactly="1"/>
    <if who="not:blame"/>
    <text>
      {blame} talks for two hours, with diagrams, and is given the gold and a bun. Through the wall
      comes the sound of {not:blame} getting the sock.
    </text>
    <change who="not:blame" stat="health" by="-4"/>
    <change who="blame" stat="gold" by="7"/>
    <award who="blame" quirk="Star Witness"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="blame" atLeast="2"/>
    <text>
      {blame} blame each other, and everybody else. The sergeant believes every word, and sends out
      for more gravel.
    </text>
    <change who="blame" stat="health" by="-3"/>
    <change who="not:blame" stat="health" by="-5"/>
    <award who="first:blame" quirk="Star Witness"/>
  </resolution>
  <resolution id="silent" outcome="success">
    <if chose="mum"/>
    <roll who="mum" trait="constitution" dc="11"/>
    <text>
      Not a word out of anyone. The sergeant gives you a half-hearted tap, and arrests the trifle.
    </text>
    <change who="party" stat="health" by="-1"/>
  </resolution>
  <resolution>
    <if chose="mum"/>
    <if told="silent" not="true"/>
    <text>{roller} says nothing for three hours, and then gets the giggles.</text>
  </resolution>
  <resolution outcome="failure">
    <text>
      The sergeant does not get the story she wants, and has nothing else on this evening. It is a
      long night, and a long sock.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
</room>
