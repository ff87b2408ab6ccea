<!-- A stag hunt: the good exit needs a team, and the other one needs only a lack of pride. -->
<room title="Two Ways Out of a Whale" tags="sea, animal, money" picture="whale">
  <intro>
    You have been swallowed. An old sailor who lives here says that there are two ways out of a
    whale. The top way takes a sneeze: three ticklers for certain, or fewer with luck. The other way
    needs no help from anybody. He will not discuss it. Digestion is at six.
  </intro>

  <choice id="tickle" label="Climb up and tickle" hint="A sneeze bruises. No sneeze, and you are here at six" ghosts="true"/>
  <choice id="other" label="Take the other way" hint="Cowardly, and a squeeze. It always works. People will know"/>
  <choice id="wreck" label="Loot the swallowed galleon" hint="4 gold if there is a sneeze. If not, you are deepest in" ghosts="true"/>
  <choice id="pepper" label="Buy the sailor's pepper" hint="3 gold, and it gets in your eyes. With a tickler, a sure sneeze">
    <if stat="gold" atLeast="3"/>
  </choice>

  <resolution>
    <if chose="other"/>
    <text>
      {other} {other|sets|set} off towards the back. The sailor takes off his hat. We rejoin {other}
      later, in the sea, not talking.
    </text>
    <change who="other" stat="health" by="-3"/>
    <change who="other" stat="cowardice" by="1"/>
    <award who="other" quirk="Left by the Other End"/>
  </resolution>
  <resolution>
    <if chose="pepper"/>
    <text>
      {pepper} {pepper|buys|buy} the pepper. The sailor has been saving it for an egg. It gets
      everywhere.
    </text>
    <change who="pepper" stat="gold" by="-3"/>
    <change who="pepper" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="tickle" atLeast="3"/>
    <text>
      {tickle} find the spot. The whale says “Ah”, for about a minute. You come down in a different
      part of the chart.
    </text>
    <change who="not:other" stat="health" by="-1"/>
    <change who="wreck" stat="gold" by="4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="tickle"/>
    <if chose="pepper"/>
    <text>
      {tickle} {tickle|rubs|rub} in the pepper. You leave by the roof, followed by a galleon and an
      old man in an armchair.
    </text>
    <change who="not:other" stat="health" by="-1"/>
    <change who="wreck" stat="gold" by="4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="tickle" exactly="2"/>
    <roll who="tickle" trait="dexterity" dc="17"/>
    <text>
      {tickle} work away with a gull's feather until, at one minute to six, the whale gives a small,
      ladylike sneeze. It is enough.
    </text>
    <change who="not:other" stat="health" by="-1"/>
    <change who="wreck" stat="gold" by="4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="tickle" exactly="1"/>
    <roll who="tickle" trait="dexterity" dc="19"/>
    <text>
      {tickle}, all alone, finds the one ticklish inch in ninety feet of whale. Up you go.
    </text>
    <change who="not:other" stat="health" by="-1"/>
    <change who="wreck" stat="gold" by="4"/>
  </resolution>
  <resolution outcome="failure">
    <if all="other"/>
    <text>It is agreed that you left by the top, and that it will not come up again.</text>
  </resolution>
  <resolution outcome="failure">
    <text>
      No sneeze. At six a gong sounds, and the floor begins to tingle. It turns out that everyone
      takes the other way in the end.
    </text>
    <change who="tickle" stat="health" by="-4"/>
    <change who="pepper" stat="health" by="-4"/>
    <change who="wreck" stat="health" by="-5"/>
  </resolution>
</room>
