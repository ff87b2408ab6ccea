<!-- Everyone must differ: a cake has room for only one of each ornament, and some are better paid. -->
<room title="The Wedding Cake" tags="kitchen, forest, giant" picture="cake">
  <intro>
    The giant's niece is marrying an oak, and the cake is being carried out to the wood. It is your
    only ride. Pose as the ornaments. The baker ordered one bride, one groom, one swan and a pair of
    cherries, and she is counting. Then you must keep still through the speeches.
  </intro>

  <choice id="bride" label="Be the bride" hint="Gold, if you last the speeches. Two brides hurt everyone" ghosts="true"/>
  <choice id="groom" label="Be the groom, with twigs" hint="A little gold, if you last. Two grooms hurt everyone" ghosts="true"/>
  <choice id="swan" label="Be the swan" hint="Calming, if you last the speeches. Two swans hurt everyone" ghosts="true"/>
  <choice id="cherry" label="Be a cherry" hint="You will be nibbled. Room for two, but three are jam"/>
  <choice id="pillar" label="Hold up the top tier" hint="Any number of pillars. It hurts, and so does a wrong count">
    <if trait="strength" atLeast="14"/>
  </choice>
  <choice id="jam" label="Burrow into the sponge" hint="Not counted. The knife nicks you, and forks may follow">
    <if stat="cowardice" atLeast="2"/>
  </choice>

  <resolution>
    <if chose="jam"/>
    <text>
      {jam} {jam|hides|hide} in the jam layer, and {jam|gets|get} a parting from the cake knife.
    </text>
    <change who="jam" stat="cowardice" by="1"/>
    <change who="jam" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="bride" atLeast="2"/>
    <text>
      {bride} are each in white, and glaring at each other. “Scandal!” cries the baker, and scrapes
      the whole cake with a trowel.
    </text>
    <change who="bride" stat="health" by="-5"/>
    <change who="groom" stat="health" by="-3"/>
    <change who="swan" stat="health" by="-3"/>
    <change who="cherry" stat="health" by="-3"/>
    <change who="pillar" stat="health" by="-3"/>
    <award who="last:bride" quirk="The Other Bride"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="groom" atLeast="2"/>
    <text>
      {groom} stand side by side, holding twigs. That is not a groom. That is a hedge. The baker
      fetches the shears.
    </text>
    <change who="groom" stat="health" by="-5"/>
    <change who="bride" stat="health" by="-3"/>
    <change who="swan" stat="health" by="-3"/>
    <change who="cherry" stat="health" by="-3"/>
    <change who="pillar" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="swan" atLeast="2"/>
    <text>
      {swan} stick their necks out. The baker ordered one swan, and tests the whole top tier with a
      skewer.
    </text>
    <change who="not:jam" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="cherry" atLeast="3"/>
    <text>
      {cherry} curl up and try to look red. The baker finds too many cherries, and makes the whole
      top tier into jam.
    </text>
    <change who="not:jam" stat="health" by="-4"/>
  </resolution>
  <resolution>
    <if chose="cherry"/>
    <text>A bridesmaid tries a bit of {cherry}, and puts the rest back.</text>
    <change who="cherry" stat="health" by="-2"/>
  </resolution>
  <resolution>
    <if chose="pillar"/>
    <text>{pillar} {pillar|holds|hold} up half a ton of marzipan, smiling.</text>
    <change who="pillar" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <roll who="party" trait="constitution" dc="10"/>
    <text>
      The count is right. You last through all nine speeches without blinking. Any bride or groom is
      pelted with gold, and any swan feels serene. You slip away, lightly iced.
    </text>
    <change who="bride" stat="gold" by="5"/>
    <change who="groom" stat="gold" by="2"/>
    <change who="swan" stat="cowardice" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      The count is right, but the oak's speech lasts two days. {roller} yawns. The guests do not
      care for ornaments with tonsils, and say so with forks.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
</room>
