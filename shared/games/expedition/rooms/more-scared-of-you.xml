<!-- A narrow window: too little fright gets the slipper, too much a faint, and looting adds none. -->
<room title="More Scared of You" tags="kitchen, giant, animal" picture="rat">
  <intro>
    The giant has seen you, and is standing on a stool with his apron held up, screaming. Two
    scuttlers will keep him there. With too few, he will remember his slipper. With three, he will
    faint, from a great height. His purse has fallen just under the stool.
  </intro>

  <choice id="scuttle" label="Scuttle horribly" hint="Two is right, but skins the knees. One or three must be quick" ghosts="true"/>
  <choice id="purse" label="Go through his purse" hint="4 gold if he stays up. If not, you are right underneath"/>
  <choice id="glass" label="Wait to be put out under a tumbler" hint="Cowardly. No slipper, but a long drop to the flower bed"/>
  <choice id="calm" label="Tell him to take deep breaths" hint="Stops a faint. Otherwise it may give him back his nerve" ghosts="true">
    <if trait="wisdom" atLeast="12"/>
  </choice>

  <resolution>
    <if chose="glass"/>
    <text>
      {glass} {glass|is|are} collected by the giant's mother, with a tumbler and a postcard, and
      shaken out of the window.
    </text>
    <change who="glass" stat="health" by="-2"/>
    <change who="glass" stat="cowardice" by="1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="scuttle" atLeast="3"/>
    <if chose="calm"/>
    <text>
      {scuttle} scuttle. The giant's eyes roll up. “In through the nose,” says {first:calm}, and he
      stays upright, whimpering, while you leave.
    </text>
  </resolution>
  <resolution outcome="success">
    <if chose="scuttle" atLeast="3"/>
    <roll who="scuttle" trait="dexterity" dc="14"/>
    <text>
      {scuttle} scuttle. The giant faints, and they keep scuttling, just ahead of the shadow. He
      lands on his purse.
    </text>
    <change who="scuttle" stat="health" by="-1"/>
    <change who="purse" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="scuttle" atLeast="3"/>
    <text>
      {scuttle} scuttle, and one of them does the thing with the elbows. The giant says “Oh,” quite
      softly. It gets dark very fast.
    </text>
    <change who="not:glass" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="scuttle"/>
    <if chose="calm"/>
    <roll who="calm" trait="wisdom" dc="15"/>
    <text>
      “It's more scared of you than you are of it,” says {roller}. The giant finds that a real help.
      He takes off his slipper.
    </text>
    <change who="not:glass" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="scuttle" exactly="2"/>
    <text>
      {scuttle} go round and round the stool on all fours. “They've got LEGS, Mother!” He is still
      up there when you leave.
    </text>
    <change who="scuttle" stat="health" by="-1"/>
    <change who="purse" stat="gold" by="4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="scuttle"/>
    <roll who="scuttle" trait="dexterity" dc="11"/>
    <text>
      {scuttle} runs out, stops dead for no reason, and runs somewhere else. The giant tries to
      climb the lamp.
    </text>
    <change who="scuttle" stat="health" by="-2"/>
    <change who="purse" stat="gold" by="4"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      The giant peeps over his apron. You are not so bad, keeping still like that. He steps down, on
      whatever is by the purse, and does the rest with a slipper.
    </text>
    <change who="purse" stat="health" by="-4"/>
    <change who="scuttle" stat="health" by="-3"/>
    <change who="calm" stat="health" by="-3"/>
  </resolution>
</room>
