<!-- The last pick overrides everyone, and each order is a disaster for one that came before it. -->
<room title="The Obliging Butler" tags="clockwork, manners" picture="robot">
  <intro>
    The inventor's butler is nine feet of brass. It starts on every order at once, but finishes only
    the last one it hears. Whatever it was doing for anybody else, it simply lets go of. If the last
    order goes wrong, it fetches the wire brush.
  </intro>

  <choice id="out" label="“Carry me downstairs”" hint="If last, you all ride a wobbly tray. Dropped if tea is last" ghosts="true"/>
  <choice id="tea" label="“Tea, please”" hint="If last, you all risk the milk. Scalded if silver is last" ghosts="true"/>
  <choice id="silver" label="“Bring me the silver”" hint="If last, yours if you can lift it. Crushed if downstairs is last" ghosts="true"/>
  <choice id="ask" label="“And what would you like?”" hint="If last, Charisma may end it gently. Fail, and it is the brush">
    <if trait="charisma" atLeast="13"/>
  </choice>

  <resolution>
    <if chose="ask"/>
    <if last="ask" not="true"/>
    <text>
      {ask} {ask|asks|ask} what the butler would like. It is just about to say, shyly, when another
      order comes in.
    </text>
  </resolution>
  <resolution outcome="failure">
    <if last="tea"/>
    <if chose="out"/>
    <text>
      The butler is carrying {out} over the stairwell when {last} asks for tea. “At once,” it says,
      and frees both hands. The tea is served to the rest, overarm.
    </text>
    <change who="out" stat="health" by="-5"/>
    <change who="not:out" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <if last="silver"/>
    <if chose="tea"/>
    <text>
      The butler is pouring for {tea} when {last} asks for the silver. The teapot is silver. It is
      emptied first, on the spot, over {tea}. {last} gets the pot.
    </text>
    <change who="tea" stat="health" by="-6"/>
    <change who="last" stat="gold" by="5"/>
  </resolution>
  <resolution outcome="failure">
    <if last="out"/>
    <if chose="silver"/>
    <text>
      The butler is lowering a chest of silver towards {silver} when {last} asks to go downstairs.
      The chest lands. Then you all go down, through the hole.
    </text>
    <change who="silver" stat="health" by="-5"/>
    <change who="not:silver" stat="health" by="-1"/>
  </resolution>
  <resolution id="milk" outcome="success">
    <if last="tea"/>
    <roll who="party" trait="constitution" dc="9"/>
    <text>
      {last} has the last word, and it is tea. The milk is eleven years old, but {roller} chews it
      first and says it is fine. You all feel braver for a cup.
    </text>
    <change who="party" stat="cowardice" by="-1"/>
  </resolution>
  <resolution>
    <if last="tea"/>
    <if told="milk" not="true"/>
    <text>
      {last} has the last word, and it is tea. The milk is eleven years old, and {roller} sprays it
      across the carpet.
    </text>
  </resolution>
  <resolution id="spoons" outcome="success">
    <if last="silver"/>
    <roll who="last" trait="strength" dc="9"/>
    <text>
      “Very good,” says the butler, and loads {last} with spoons. All other orders are cancelled.
      {last} clanks off, not sharing.
    </text>
    <change who="last" stat="gold" by="5"/>
  </resolution>
  <resolution>
    <if last="silver"/>
    <if told="spoons" not="true"/>
    <text>{last} has the last word, gets all the silver at once, and drops it.</text>
  </resolution>
  <resolution id="tray" outcome="success">
    <if last="out"/>
    <roll who="party" trait="dexterity" dc="10"/>
    <text>
      On {last}'s word you are all carried down on a tray, with a napkin over you, and left outside
      with the bottles.
    </text>
  </resolution>
  <resolution>
    <if last="out"/>
    <if told="tray" not="true"/>
    <text>
      On {last}'s word you are all carried off on a tray, until {roller} wobbles and upsets it.
    </text>
  </resolution>
  <resolution id="sea" outcome="success">
    <if last="ask"/>
    <roll who="last" trait="charisma" dc="11"/>
    <text>
      “And what would you like?” says {last}. Nobody has ever asked. The butler puts everything
      down, and would like to see the sea. {last} draws it a map.
    </text>
    <change who="last" trait="wisdom" by="1"/>
  </resolution>
  <resolution>
    <if last="ask"/>
    <if told="sea" not="true"/>
    <text>{last} asks what the butler would like. It would like to do some cleaning.</text>
  </resolution>
  <resolution outcome="failure">
    <text>
      The butler fetches the wire brush. You are all scrubbed, polished and slammed away in a
      drawer.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
</room>
