<!-- Matching a partner: each leg needs exactly two, and somebody may have bet on your falling over. -->
<room title="The Three-Legged Race" tags="crypt, undead, race" picture="skeleton">
  <intro>
    It is Sports Day in the crypt, and the third leg is provided. There is a Dancer's leg, which
    wins prizes but kicks, and a Bishop's, which plods. Each needs exactly two of you. Tie on alone,
    and the leg is in charge. Three make a knot. The gate opens when a leg finishes.
  </intro>

  <choice id="dancer" label="Tie yourself to the Dancer's leg" hint="A pair wins 4 gold each, and a kick. Alone, keep up. Three fall" ghosts="true"/>
  <choice id="bishop" label="Tie yourself to the Bishop's leg" hint="A pair gets there unhurt. Any other number must struggle" ghosts="true"/>
  <choice id="note" label="Bring a note from your mother" hint="Cowardly. You hold the tape, and get run into"/>
  <choice id="bet" label="Bet that nobody finishes" hint="Stake 2 gold to win 7. You will be cheering from the track" ghosts="true">
    <if stat="gold" atLeast="2"/>
  </choice>

  <resolution>
    <if chose="bet"/>
    <text>
      {bet} {bet|has|have} a quiet word with a ghoul in a check suit, and {bet|is|are} trampled by
      the sack race.
    </text>
    <change who="bet" stat="gold" by="-2"/>
    <change who="bet" stat="health" by="-2"/>
  </resolution>
  <resolution>
    <if chose="note"/>
    <text>
      {note} {note|is|are} excused, and given the tape to hold. The egg-and-skull race does not stop
      at the tape.
    </text>
    <change who="note" stat="health" by="-2"/>
    <change who="note" stat="cowardice" by="1"/>
  </resolution>
  <resolution id="danced">
    <if chose="dancer" exactly="2"/>
    <text>{dancer} cross the line in a series of high kicks, several of which land.</text>
    <change who="dancer" stat="health" by="-1"/>
    <change who="dancer" stat="gold" by="4"/>
  </resolution>
  <resolution id="plodded">
    <if chose="bishop" exactly="2"/>
    <text>{bishop} proceed down the track with the Bishop, diagonally, and arrive.</text>
  </resolution>
  <resolution id="solo">
    <if chose="dancer" exactly="1"/>
    <roll who="dancer" trait="dexterity" dc="16"/>
    <text>{dancer} has no partner, but learns the tango very quickly, and finishes backwards.</text>
    <change who="dancer" stat="health" by="-1"/>
    <change who="dancer" stat="gold" by="4"/>
  </resolution>
  <resolution>
    <if chose="dancer" exactly="1"/>
    <if told="solo" not="true"/>
    <text>
      {dancer} has no partner. The leg does the whole of Swan Lake, with {dancer} attached.
    </text>
    <change who="dancer" stat="health" by="-4"/>
  </resolution>
  <resolution id="knelt">
    <if chose="bishop" exactly="1"/>
    <roll who="bishop" trait="wisdom" dc="13"/>
    <text>
      {bishop} has no partner, and waits politely each time the leg kneels. They finish on Thursday.
    </text>
    <change who="bishop" stat="health" by="-1"/>
  </resolution>
  <resolution>
    <if chose="bishop" exactly="1"/>
    <if told="knelt" not="true"/>
    <text>
      {bishop} has no partner, and tries to hurry the Bishop. It has not kicked anyone since the
      Synod.
    </text>
    <change who="bishop" stat="health" by="-2"/>
  </resolution>
  <resolution>
    <if chose="dancer" atLeast="3"/>
    <text>
      {dancer} all tie on to the Dancer. The result is given second prize in the knitting.
    </text>
    <change who="dancer" stat="health" by="-3"/>
  </resolution>
  <resolution id="hopped">
    <if chose="bishop" atLeast="3"/>
    <roll who="bishop" trait="strength" dc="16"/>
    <text>{bishop} all tie on to the Bishop, and get him over the line by rolling.</text>
    <change who="bishop" stat="health" by="-1"/>
  </resolution>
  <resolution>
    <if chose="bishop" atLeast="3"/>
    <if told="hopped" not="true"/>
    <text>{bishop} all tie on to the Bishop, and go down like a dropped deckchair.</text>
    <change who="bishop" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <if told="danced" not="true"/>
    <if told="plodded" not="true"/>
    <if told="solo" not="true"/>
    <if told="knelt" not="true"/>
    <if told="hopped" not="true"/>
    <text>
      No leg finishes. The ghoul pays out on any bets, and you leave over the railings, which have
      points.
    </text>
    <change who="bet" stat="gold" by="7"/>
    <change who="party" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <if told="danced"/>
    <if told="plodded"/>
    <text>
      First and second! The crowd throws its hands in the air, and spends the evening sorting them
      out.
    </text>
    <change who="party" stat="gold" by="1"/>
  </resolution>
  <resolution outcome="success">
    <text>A leg is home, and the gate creaks open. The rosette says BEST IN GRAVE.</text>
  </resolution>
</room>
