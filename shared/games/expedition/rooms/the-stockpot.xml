<!-- A shared pot: whatever goes in feeds everybody, including those who only brought a bowl. -->
<room title="The Stockpot" tags="kitchen, giant, rest" picture="pot">
  <intro>
    Under the giant's stove, the mice run a soup kitchen. Everybody gets the same bowlful, whatever
    they put in. So far it is hot water. The head mouse has a darning needle, and views on
    scroungers.
  </intro>

  <choice id="fetch" label="Fetch a dumpling off the hot stove" hint="Burns you. Each dumpling heals everyone, if no boot is found"/>
  <choice id="bowl" label="Hold out your bowl" hint="Free, if there is food and no boot is found. If not, it hurts"/>
  <choice id="boot" label="Sell the mice your boot as beef" hint="Gold, if it is the only boot and two foods hide it. Or it hurts" ghosts="true"/>
  <choice id="bacon" label="Buy bacon for the pot" hint="Costs 4 gold. Counts as food. A boot can still spoil it all" ghosts="true">
    <if stat="gold" atLeast="4"/>
  </choice>

  <resolution>
    <if chose="fetch"/>
    <text>
      {fetch} {fetch|crosses|cross} the hotplate for {fetch|a dumpling|dumplings}, in a series of
      short screams.
    </text>
    <change who="fetch" stat="health" by="-3"/>
  </resolution>
  <resolution>
    <if chose="bacon"/>
    <text>
      {bacon} {bacon|buys|buy} a rasher the size of a doormat. The mice stand to attention as it
      goes by.
    </text>
    <change who="bacon" stat="gold" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="boot" atLeast="2"/>
    <text>
      One boot might be beef. {boot} have each supplied one. The mice make you all finish it, laces
      included.
    </text>
    <change who="party" stat="health" by="-3"/>
    <award who="boot" quirk="Tastes of Feet"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="boot"/>
    <if chose="fetch bacon" atMost="1"/>
    <text>
      The soup is so thin that the head mouse can read the boot size. {boot} {boot|is|are} found
      hopping. Out comes the needle, and it goes all round the table.
    </text>
    <change who="boot" stat="health" by="-4"/>
    <change who="not:boot" stat="health" by="-2"/>
  </resolution>
  <resolution>
    <if chose="boot"/>
    <text>
      {boot} {boot|is|are} paid for the beef. Everyone agrees that it has a lovely tongue.
    </text>
    <change who="boot" stat="gold" by="5"/>
  </resolution>
  <resolution outcome="success">
    <if chose="fetch"/>
    <text>
      The dumplings swell. The ladle goes round, and is exactly as kind to the idle as to the
      singed.
    </text>
    <change who="party" stat="health" by="1" per="fetch"/>
  </resolution>
  <resolution outcome="success">
    <if chose="bacon"/>
    <text>It is bacon in hot water. The mice call it broth, and see you to the door.</text>
  </resolution>
  <resolution outcome="failure">
    <text>
      {bowl} {bowl|holds|hold} out {bowl|a bowl|their bowls}, and {bowl|asks|ask} if it will be
      long. The head mouse explains her views, with the needle.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
</room>
