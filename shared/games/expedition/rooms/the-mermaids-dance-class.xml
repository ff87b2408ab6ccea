<!-- Follow the leader: the first pick sets the step, and somebody else must have guessed it. -->
<room title="The Mermaid's Dance Class" tags="sea, party" picture="mermaid">
  <intro>
    The only way across the lagoon is through a synchronised swimming lesson. “Whoever goes first
    leads,” says the mermaid, “and somebody had better follow. Only stars do solos.” Her assistant
    is an eel. It does the corrections.
  </intro>

  <choice id="float" label="Do the Dead Haddock" hint="Earns nothing. If nobody is in step, or you are not, the eel" ghosts="true"/>
  <choice id="spin" label="Do the Plughole" hint="Tips, if it leads and is followed. Out of step, the eel" ghosts="true"/>
  <choice id="dive" label="Do the Dropped Anchor" hint="The best tips, the hardest bottom, and the same eel" ghosts="true"/>
  <choice id="copy" label="Watch the leader, and copy" hint="Wisdom may count as following. If you are first, all sink"/>
  <choice id="note" label="Bring a note from your mother" hint="The eel tests your excuse. If you are first, the class sinks">
    <if stat="cowardice" atLeast="1"/>
  </choice>

  <resolution>
    <if chose="note"/>
    <text>
      {note} {note|has|have} a verruca, according to some very familiar handwriting. The eel treats
      it.
    </text>
    <change who="note" stat="cowardice" by="1"/>
    <change who="note" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <if first="copy note"/>
    <text>
      All eyes turn to {first}, who is the leader, and is doing nothing whatever. The class sinks in
      perfect unison. The eel goes along the row.
    </text>
    <change who="not:note" stat="health" by="-4"/>
    <award who="first" quirk="Born Follower"/>
  </resolution>
  <resolution outcome="success">
    <if first="float"/>
    <if chose="float" atLeast="2"/>
    <text>
      {float} drift across, belly up. “Lovely. So dead.” Any showing off is corrected, by eel.
    </text>
    <change who="spin" stat="health" by="-2"/>
    <change who="dive" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if first="spin"/>
    <if chose="spin" atLeast="2"/>
    <text>{spin} go round and round and out the other side, to a shower of coins. The eel sees to any stragglers.</text>
    <change who="spin" stat="gold" by="3"/>
    <change who="float" stat="health" by="-3"/>
    <change who="dive" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if first="dive"/>
    <if chose="dive" atLeast="2"/>
    <text>
      {dive} hit the bottom with a single painful clonk. The mermaid weeps, and empties her purse.
    </text>
    <change who="dive" stat="gold" by="7"/>
    <change who="dive" stat="health" by="-1"/>
  </resolution>
  <resolution id="copied" outcome="success">
    <roll who="copy" trait="wisdom" dc="14"/>
    <text>{roller} keeps half a beat behind {first}, with one eye open. It is marked as a pass.</text>
  </resolution>
  <resolution>
    <if chose="copy"/>
    <if told="copied" not="true"/>
    <text>{roller} watches {first} closely, and does it all upside down.</text>
  </resolution>
  <resolution outcome="success">
    <roll who="first" trait="charisma" dc="19"/>
    <text>Nobody follows {first}, who calls it a solo, and is carried across on a wave of applause.</text>
    <change who="first" trait="charisma" by="1"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      {first} leads, and nobody follows. It might pass for a solo, if it looked less like a
      shipwreck. The eel has a great many notes, all of them electric.
    </text>
    <change who="not:note" stat="health" by="-4"/>
  </resolution>
</room>
