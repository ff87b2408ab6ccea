<!-- The journey was a recipe: one bad mouthful saves the dish, and it pays to recommend a friend. -->
<room title="Serves One" tags="kitchen, finale, giant" picture="cauldron">
  <intro>
    The last door opens on a pie dish. The giant is reading aloud. “Take some adventurers. Rinse in
    {room:first}. Beat well in {room:worst}.” It was a recipe. All of it. He prods {most:wounds},
    who is done to a turn. He always tastes first, and one bad mouthful would put him off.
  </intro>

  <choice id="spoon" label="Climb on the spoon, and be tough" hint="A bite. Be gristly enough, and he goes off the whole dish"/>
  <choice id="tip" label="Recommend the tenderest" hint="4 gold. The most wounded is nibbled, which settles nothing" ghosts="true"/>
  <choice id="soap" label="Slip some soap into the gravy" hint="Makes a spoonful far nastier. With none, you are baked clean" ghosts="true"/>
  <choice id="crust" label="Hide under the crust" hint="Cowardly. If the pie goes in, you cook a little less"/>
  <choice id="nuts" label="Tell him that you may contain nuts" hint="You have lied before. If he doubts it, he checks">
    <if stat="lies" atLeast="1"/>
  </choice>

  <resolution>
    <if chose="crust"/>
    <text>{crust} {crust|pulls|pull} up the pastry like a blanket.</text>
    <change who="crust" stat="cowardice" by="1"/>
  </resolution>
  <resolution>
    <if chose="tip"/>
    <text>
      {tip} {tip|recommends|recommend} the shoulder of {most:wounds}, hung since {room:first}. The
      giant has a nibble, and tips the waiter.
    </text>
    <change who="most:wounds" stat="health" by="-3"/>
    <change who="tip" stat="gold" by="4"/>
  </resolution>
  <resolution outcome="success">
    <if who="spoon" quirk="Tastes of Feet"/>
    <text>
      He tastes {found}. There is a long silence. “Feet,” he whispers, and scrapes you all out of
      the window, into the daylight.
    </text>
    <change who="spoon" stat="health" by="-4" split="true"/>
  </resolution>
  <resolution outcome="success">
    <if chose="nuts"/>
    <roll who="nuts" trait="charisma" dc="15"/>
    <text>
      {roller} has been practising untruths all day, and this is the masterpiece. The giant comes
      out in a rash at the very thought, and shows you the back door.
    </text>
    <change who="party" stat="health" by="-1"/>
  </resolution>
  <resolution>
    <if chose="nuts"/>
    <text>“Nuts?” The giant checks {nuts}, with the nutcracker.</text>
    <change who="nuts" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="spoon"/>
    <if chose="soap"/>
    <roll who="spoon" trait="constitution" dc="8"/>
    <text>
      He tastes {spoon}, and a bubble comes out of his nose. He crosses out the whole page, back to
      {room:first}, and has toast.
    </text>
    <change who="spoon" stat="health" by="-4" split="true"/>
  </resolution>
  <resolution outcome="success">
    <if chose="spoon"/>
    <if who="spoon" stat="wounds" atLeast="10"/>
    <roll who="spoon" trait="constitution" dc="12"/>
    <text>
      He chews {found} for some time. “Overdone,” he says. “I left it too long in {room:worst}.” You
      are put out for the birds, and walk home.
    </text>
    <change who="spoon" stat="health" by="-4" split="true"/>
  </resolution>
  <resolution outcome="success">
    <if chose="spoon"/>
    <roll who="spoon" trait="constitution" dc="16"/>
    <text>
      He bites {spoon}, and something goes ping. It is a filling. You leave while he is looking for
      it.
    </text>
    <change who="spoon" stat="health" by="-4" split="true"/>
  </resolution>
  <resolution>
    <if who="party" quirk="Dipped in Egg"/>
    <text>
      He is delighted to find that {found} {found|comes|come} ready glazed. He puts in a lucky coin.
    </text>
    <change who="found" stat="gold" by="1"/>
  </resolution>
  <resolution>
    <if who="party" quirk="Smells of Cheese"/>
    <text>He sniffs {found}, and decides to call it a gratin.</text>
  </resolution>
  <resolution outcome="failure">
    <if chose="spoon"/>
    <text>
      He tastes {spoon}. “Perfect,” he says. It is the best review that you have ever had. Forty
      minutes later he opens the oven, to see who is done.
    </text>
    <change who="crust" stat="health" by="-4"/>
    <change who="not:crust" stat="health" by="-5"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      The spoon comes up empty, so he trusts the recipe. Forty minutes later he opens the oven, and you are
      all golden brown.
    </text>
    <change who="crust" stat="health" by="-4"/>
    <change who="not:crust" stat="health" by="-5"/>
  </resolution>
</room>
