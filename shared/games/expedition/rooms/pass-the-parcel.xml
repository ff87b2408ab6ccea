<!-- Hot potato: passing is safe so long as somebody passes after you. -->
<room title="Pass the Parcel" tags="clockwork, party" picture="bomb">
  <intro>
    The inventor has left a birthday party running. Brass arms sit you in a circle, put hats on you,
    and hand you a parcel. A music box begins to wind down. The parcel is ticking, and smells of
    fireworks.
  </intro>

  <choice id="pass" label="Pass it on, quickly" hint="The last to pass takes the bang. If only one passes, all may" ghosts="true"/>
  <choice id="peel" label="Unwrap a layer" hint="Gold for one. A second sets it off. It is still ticking" ghosts="true"/>
  <choice id="sit" label="Sit on it" hint="You take the bang for everyone, unless two unwrap it first"/>
  <choice id="lob" label="Throw it through the skylight" hint="Dexterity may be rid of it. Miss, and it is still ticking">
    <if trait="dexterity" atLeast="14"/>
  </choice>
  <choice id="cake" label="Get behind the cake" hint="It softens a bang that reaches everyone, but does not stop it">
    <if stat="cowardice" atLeast="2"/>
  </choice>

  <resolution>
    <if chose="cake"/>
    <text>{cake} {cake|takes|take} cover behind the marzipan.</text>
    <change who="cake" stat="cowardice" by="1"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="peel" atLeast="2"/>
    <text>
      {first:peel} unwraps a layer and finds a coin. Encouraged, {last:peel} unwraps another, and
      finds the present. It goes off.
    </text>
    <change who="not:cake" stat="health" by="-5"/>
    <change who="first:peel" stat="gold" by="1"/>
    <change who="cake" stat="health" by="-3"/>
  </resolution>
  <resolution>
    <if chose="peel"/>
    <text>{peel} peels off a layer and pockets the prize. The ticking is much clearer now.</text>
    <change who="peel" stat="gold" by="3"/>
  </resolution>
  <resolution id="lobbed" outcome="success">
    <roll who="lob" trait="dexterity" dc="16"/>
    <text>
      {roller} puts it clean through the skylight. There is a flash, and it rains warm toffee and
      one surprised pigeon.
    </text>
  </resolution>
  <resolution>
    <if chose="lob"/>
    <if told="lobbed" not="true"/>
    <text>{roller} throws it at the skylight. It hits the frame, and comes straight back.</text>
  </resolution>
  <resolution outcome="success">
    <if chose="sit"/>
    <text>
      {sit} {sit|sits|sit} on the parcel. The music stops. There is a muffled thump, and {sit}
      {sit|visits|visit} the ceiling.
    </text>
    <change who="sit" stat="health" by="-4"/>
    <award who="first:sit" quirk="Cannot Sit Down"/>
  </resolution>
  <resolution outcome="success">
    <if chose="pass" atLeast="2"/>
    <if who="last:pass" stat="health" atMost="0" every="true"/>
    <text>
      Round it goes, and {last:pass} has it when the music stops. Bang. A ghost does not muffle very
      much.
    </text>
    <change who="not:cake" stat="health" by="-2"/>
    <change who="cake" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="pass" atLeast="2"/>
    <text>
      Round it goes, faster and faster. {first:pass} gets rid of it early. {last:pass} is just
      saying “No, after you” when the music stops. Bang.
    </text>
    <change who="last:pass" stat="health" by="-6"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="pass"/>
    <text>
      {pass} holds out the parcel. Nobody takes it. It drops, rolls to the exact middle of the
      circle, and wishes you many happy returns, with a bang.
    </text>
    <change who="not:cake" stat="health" by="-5"/>
    <change who="cake" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      The parcel ends up in the middle of the floor, with the music slowing down. Plink. Plink.
      Bang.
    </text>
    <change who="not:cake" stat="health" by="-5"/>
    <change who="cake" stat="health" by="-3"/>
  </resolution>
</room>
