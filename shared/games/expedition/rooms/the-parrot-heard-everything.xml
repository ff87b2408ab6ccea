<!-- A cover-up: the guilty need each other to stop the recording, and the innocent are paid to hear it. -->
<room title="The Parrot Heard Everything" tags="sea, finale, court" picture="parrot">
  <intro>
    Daylight, a harbour, and a Board of Inquiry. Every boat carries a parrot, in case of accidents.
    Yours has been under the seat since {room:first}, and does all the voices. It is warming up with
    {most:wounds}, in {room:worst}. The Board ducks liars and cowards, and sinks crews that have
    lost three rooms.
  </intro>

  <choice id="cracker" label="Keep its beak full" hint="2 gold. Two crackers silence it, and one may. It bites" ghosts="true">
    <if stat="gold" atLeast="2"/>
  </choice>
  <choice id="cough" label="Have a long coughing fit" hint="Hard on the chest. Useless if anyone asks to hear" ghosts="true"/>
  <choice id="hear" label="Ask to hear the whole thing" hint="4 gold, if it is played. Think what you have done, first" ghosts="true"/>
  <choice id="blab" label="Get your own version in first" hint="Cowardly. One quick ducking, and the Board is done with you"/>

  <resolution>
    <if chose="blab"/>
    <text>
      {blab} {blab|was|were} against it all from the start, and {blab|is|are} dipped briefly in the
      harbour.
    </text>
    <change who="blab" stat="health" by="-2"/>
    <change who="blab" stat="cowardice" by="1"/>
  </resolution>
  <resolution>
    <if chose="cracker"/>
    <text>
      {cracker} {cracker|offers|offer} a cracker. The parrot takes it, and some of the finger.
    </text>
    <change who="cracker" stat="gold" by="-2"/>
    <change who="cracker" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="cracker" atLeast="2"/>
    <text>
      “And then,” says the parrot, “mmf mmf mmf.” It sprays crumbs for an hour. The Board finds that
      the sea was to blame, and has you scrub the crumbs up with your knuckles.
    </text>
    <change who="not:blab" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="cracker"/>
    <roll who="cracker" trait="dexterity" dc="16"/>
    <text>
      {roller} gets it in sideways. The parrot's evidence is a long whistle, and the Board goes to
      lunch.
    </text>
  </resolution>
  <resolution outcome="success">
    <if chose="hear" not="true"/>
    <if chose="cough"/>
    <roll who="cough" trait="constitution" dc="13"/>
    <text>
      {cough} {cough|coughs|cough} from {room:first} right through to {room:last}. The Board catches
      only the word “trousers”, and closes the case.
    </text>
    <change who="cough" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if who="party" quirk="Friend of the Parrot"/>
    <roll who="found" trait="charisma" dc="14"/>
    <text>
      The parrot catches the eye of {roller}, and remembers old times. “Pieces of eight,” it says,
      and will not be drawn. The Board ducks you once, on suspicion.
    </text>
    <change who="not:blab" stat="health" by="-1"/>
  </resolution>
  <resolution>
    <if chose="hear"/>
    <text>
      {hear} {hear|asks|ask} for it from the top, and {hear|is|are} paid as a friend of the court.
    </text>
    <change who="hear" stat="gold" by="4"/>
  </resolution>
  <resolution>
    <if who="not:blab" quirk="Left by the Other End"/>
    <text>
      It does {found} leaving the whale. It does all the noises. The Board asks for a window to be
      opened.
    </text>
  </resolution>
  <resolution>
    <if who="not:blab" quirk="Right All Along"/>
    <text>It does {found}, being right all along. It turns out to have been twice.</text>
  </resolution>
  <resolution outcome="failure">
    <if who="party" stat="losses" atLeast="3"/>
    <text>
      The parrot does the whole voyage, with screams. The Board stops counting the disasters, and
      has the boat sunk with the crew in it.
    </text>
    <change who="not:blab" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <if who="not:blab" stat="lies" atLeast="1"/>
    <text>
      “Trust me,” says the parrot, and it is {found} to the life. Then it does the little laugh
      afterwards. The Board sends for the long rope.
    </text>
    <change who="found" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="success">
    <if who="not:blab" stat="cowardice" atLeast="2"/>
    <text>
      “You go first, I'll hold the coats,” says the parrot, in the voice of {found}. That is a
      ducking, but the crew is cleared.
    </text>
    <change who="found" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <text>
      The parrot tells all, and there is nobody left to duck. The Board has never had such a dull
      morning. You are free to go, and it bites you goodbye.
    </text>
    <change who="not:blab" stat="health" by="-1"/>
  </resolution>
</room>
