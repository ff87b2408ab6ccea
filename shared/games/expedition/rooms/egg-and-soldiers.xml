<!-- A pecking order: everyone picks a rank, the lowest goes in the egg, and the top has room for one. -->
<room title="Egg and Soldiers" tags="kitchen, giant, money" picture="teapot">
  <intro>
    The giant's little boy has a boiled egg, and wants soldiers. You are the nearest thing. He is
    strict about rank. The lowest present go in the egg, and those above them draw pay. He has only
    one hat for a general, and strong feelings about it.
  </intro>

  <choice id="private" label="Enlist as a private" hint="Straight into the egg. It is less deep with company"/>
  <choice id="sergeant" label="Be a sergeant" hint="Paid in peacetime, if there is a private. If not, in you go" ghosts="true"/>
  <choice id="general" label="Be the general" hint="5 gold, if the ranks hold. Two generals are a war" ghosts="true"/>
  <choice id="desert" label="Desert, by way of the toast rack" hint="Cowardly, and the toast is hot. You miss the war"/>
  <choice id="band" label="Be the regimental band" hint="Play well, if the egg has no takers. You are in any war">
    <if trait="charisma" atLeast="12"/>
  </choice>

  <resolution>
    <if chose="desert"/>
    <text>{desert} {desert|is|are} last seen going absent between two slices of hot toast.</text>
    <change who="desert" stat="health" by="-2"/>
    <change who="desert" stat="cowardice" by="1"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="general" atLeast="2"/>
    <text>
      {general} reach for the same hat. “War!” cries the boy, and bangs the generals together. As
      usual, it is hard on the ranks.
    </text>
    <change who="general" stat="health" by="-4"/>
    <change who="private" stat="health" by="-3"/>
    <change who="sergeant" stat="health" by="-3"/>
    <change who="band" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="private"/>
    <text>
      {private} {private|goes|go} over the top, and then in at it, head first. Dispatches describe
      the yolk as runny. Any officers are paid for their courage.
    </text>
    <change who="private" stat="health" by="-5" split="true"/>
    <change who="sergeant" stat="gold" by="2"/>
    <change who="general" stat="gold" by="5"/>
    <award who="private" quirk="Dipped in Egg"/>
  </resolution>
  <resolution outcome="success">
    <if chose="sergeant"/>
    <roll who="sergeant" trait="constitution" dc="13"/>
    <text>
      There are no privates, so {sergeant} {sergeant|is|are} dipped, at attention, shouting at the
      egg to smarten itself up. Any general watches through a telescope.
    </text>
    <change who="sergeant" stat="health" by="-2"/>
    <change who="general" stat="gold" by="5"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="sergeant"/>
    <text>
      There are no privates, so {sergeant} {sergeant|is|are} dipped, and {sergeant|goes|go} soggy.
      The boy throws the egg at the whole army.
    </text>
    <change who="sergeant" stat="health" by="-4"/>
    <change who="general" stat="health" by="-3"/>
    <change who="band" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="band"/>
    <roll who="band" trait="charisma" dc="11"/>
    <text>
      {band} {band|strikes|strike} up a march on the cruet. The boy parades out of the room, and the
      egg is left in peace.
    </text>
  </resolution>
  <resolution outcome="failure">
    <text>
      Nobody is fit for the front. The boy does what he does to the top of an egg, with the spoon,
      to everyone he can find.
    </text>
    <change who="general" stat="health" by="-4"/>
    <change who="band" stat="health" by="-4"/>
    <change who="desert" stat="health" by="-1"/>
  </resolution>
</room>
