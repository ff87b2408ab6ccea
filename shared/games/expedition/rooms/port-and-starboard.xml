<!-- Balancing a boat: it needs equal numbers on each side, and one spare person fits up the mast. -->
<room title="Port and Starboard" tags="sea, boat" picture="whale">
  <intro>
    The only boat is eleven inches wide. It stays upright so long as both sides weigh the same.
    Ghosts count, being heavy-hearted. Alongside swims a whale with its mouth open, in no hurry at
    all. It has seen this boat before.
  </intro>

  <choice id="port" label="Sit on the left" hint="Needs as many on the right. If not, it is toes or the whale" ghosts="true"/>
  <choice id="star" label="Sit on the right" hint="Needs as many on the left. If not, it is toes or the whale" ghosts="true"/>
  <choice id="mast" label="Climb the mast" hint="Pays, and counts for neither side. Two capsize the boat" ghosts="true"/>
  <choice id="lean" label="Watch the waves and call the lean" hint="Wisdom may save a lopsided boat from the whale">
    <if trait="wisdom" atLeast="14"/>
  </choice>

  <resolution>
    <if who="party" quirk="Cannot Sit Down"/>
    <text>
      {found} still cannot sit down, after the parcel, and {found|is|are} clouted by the boom.
    </text>
    <change who="found" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="mast" atLeast="2"/>
    <text>
      {mast} meet at the top of the mast. It bows politely, and posts them into the whale. The boat
      follows.
    </text>
    <change who="mast" stat="health" by="-4"/>
    <change who="not:mast" stat="health" by="-3"/>
  </resolution>
  <resolution>
    <if chose="mast"/>
    <text>{mast} finds a gull's nest up the mast, lined with earrings.</text>
    <change who="mast" stat="gold" by="3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="port" exactly="1"/>
    <if chose="star" exactly="1"/>
    <text>
      {port} sits left. {star} sits right. Neither dares to sneeze. The whale follows you all the
      way over, sighing.
    </text>
  </resolution>
  <resolution outcome="success">
    <if chose="port" exactly="2"/>
    <if chose="star" exactly="2"/>
    <text>
      Two a side, level as a shelf. The whale closes its mouth and pretends it was yawning.
    </text>
    <change who="party" trait="dexterity" by="1"/>
  </resolution>
  <resolution id="called" outcome="success">
    <roll who="lean" trait="wisdom" dc="13"/>
    <text>
      “Left,” says {roller}. “Less. Now think about something heavy.” You glide in without a ripple.
    </text>
  </resolution>
  <resolution>
    <if chose="lean"/>
    <if told="called" not="true"/>
    <text>“Left,” calls {roller}. “No, my left.” It does not help.</text>
  </resolution>
  <resolution id="toes" outcome="success">
    <if chose="port"/>
    <if chose="star"/>
    <roll who="party" trait="dexterity" dc="14"/>
    <text>
      The sides do not match, so {roller} crosses the whole sea hanging out over the water by the
      toes. The whale has a nibble on the way.
    </text>
    <change who="roller" stat="health" by="-2"/>
  </resolution>
  <resolution>
    <if chose="port"/>
    <if chose="star"/>
    <if told="toes" not="true"/>
    <text>{roller} leans out to even things up, and runs out of toes.</text>
  </resolution>
  <resolution outcome="failure">
    <if chose="port" atLeast="2"/>
    <text>
      {last:port} sees that the left is popular, and joins it. The whale does not even have to move.
      It keeps you for about an hour.
    </text>
    <change who="port" stat="health" by="-5"/>
    <change who="not:port" stat="health" by="-3"/>
    <award who="last:port" quirk="Ballast"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="star" atLeast="2"/>
    <text>
      {last:star} sits down on the right, one bottom too many. You go in by the whale's mouth and
      leave by the blowhole.
    </text>
    <change who="star" stat="health" by="-5"/>
    <change who="not:star" stat="health" by="-3"/>
    <award who="last:star" quirk="Ballast"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      With one side empty, the boat rolls over like a dog. The whale tries each of you, and sends
      you back.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
</room>
