<!-- A resurrection at a price: two must give something up, while others profit from the machine. -->
<room title="Spare Parts" tags="clockwork, crypt, rest" picture="ghost">
  <intro>
    The inventor's mending machine repairs the living and, says the brass plate, the late. It needs
    two sources of power. It takes coins, or people. There is a padded slab, and a lot of valuable
    copper wire.
  </intro>

  <choice id="spark" label="Grip the terminals" hint="Power. It stings, more if alone. Raising a ghost saps you"/>
  <choice id="coin" label="Put 3 gold in the meter" hint="Power. It mends the living if it runs, and nips them if not" ghosts="true">
    <if stat="gold" atLeast="3"/>
  </choice>
  <choice id="slab" label="Lie on the slab" hint="Heals well if the machine runs. Takes you apart if not"/>
  <choice id="wire" label="Pocket some copper wire" hint="Pays if Intelligence finds a spare bit. If not, all are shocked" ghosts="true"/>
  <choice id="claim" label="Claim under the guarantee" hint="Rejects are repaired free, power or no power">
    <if quirk="Factory Second"/>
  </choice>

  <resolution>
    <if chose="claim"/>
    <text>
      A hatch reads the label on {claim}, apologises, and replaces several parts with better ones.
    </text>
    <change who="claim" stat="health" by="2"/>
  </resolution>
  <resolution id="spare">
    <roll who="wire" trait="intelligence" dc="11"/>
    <text>
      {wire} {wire|removes|remove} a yard of copper that was only there for show, and will sell
      nicely.
    </text>
    <change who="wire" stat="gold" by="3"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="wire"/>
    <if told="spare" not="true"/>
    <text>
      {first:wire} pulls out the wire marked NOT THIS ONE. For a moment you can all see each other's
      skeletons.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
  <resolution id="powered">
    <if chose="spark coin" atLeast="2"/>
    <text>
      The needle swings over. The machine hums, and anybody on the terminals lights up like a shop.
      Anybody alive who fed the meter gets a quick repair.
    </text>
    <change who="spark" stat="health" by="-1"/>
    <change who="coin" stat="gold" by="-3"/>
    <change who="coin" stat="health" by="1"/>
  </resolution>
  <resolution id="alone">
    <if told="powered" not="true"/>
    <roll who="spark" trait="constitution" dc="15"/>
    <text>
      {roller} grips a terminal in each hand, takes a third between the teeth, and does the work of
      two, smoking a little.
    </text>
    <change who="roller" stat="health" by="-2"/>
  </resolution>
  <resolution>
    <if told="powered" not="true"/>
    <if chose="spark"/>
    <if told="alone" not="true"/>
    <text>{roller} tries to do the work of two, and manages a faint glow about the ears.</text>
  </resolution>
  <resolution outcome="failure">
    <if told="powered" not="true"/>
    <if told="alone" not="true"/>
    <text>
      Short of power, the machine takes everything in reach apart, and stops. You are put back
      together by hand, from memory. It keeps any coins.
    </text>
    <change who="slab" stat="health" by="-4"/>
    <change who="spark" stat="health" by="-2"/>
    <change who="coin" stat="health" by="-1"/>
    <change who="coin" stat="gold" by="-3"/>
  </resolution>
  <resolution>
    <if chose="slab"/>
    <text>Small hammers go all over {slab}, knocking out the dents.</text>
    <change who="slab" stat="health" by="3"/>
  </resolution>
  <resolution outcome="success">
    <if who="ghosts"/>
    <if chose="spark"/>
    <text>
      {spark} {spark|gives|give} up something that will not grow back. A drawer slides open, and
      there {ghosts|lies|lie} {ghosts}, alive, and ticking slightly.
    </text>
    <change who="ghosts" stat="health" by="6" split="true"/>
    <change who="spark" trait="constitution" by="-1"/>
    <award who="ghosts" quirk="Ticks Slightly"/>
  </resolution>
  <resolution outcome="success">
    <if who="ghosts"/>
    <text>
      The machine sniffs at {ghosts}, and prints a card: GHOSTS CANNOT BE DONE ON COINS ALONE.
      PLEASE INSERT FRIEND.
    </text>
  </resolution>
  <resolution outcome="success">
    <text>
      The machine looks round for somebody dead, finds none, and prints a card: SEE YOU SOON.
    </text>
  </resolution>
</room>
