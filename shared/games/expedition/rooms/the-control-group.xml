<!-- A replication: two must suffer again for a true result, or one may fake it if nobody checks. -->
<room title="The Control Group" tags="clockwork, finale, machine" picture="mirror">
  <intro>
    “That concludes the experiment,” says the inventor, and draws a curtain. Behind it is the
    control group: people just like you, who spent the day on a sofa. She compares {most:wounds}
    with the other one. “Striking! But can we repeat {room:worst}?” With no result, she starts again
    from {room:first}.
  </intro>

  <choice id="again" label="Go through it again, for science" hint="It hurts. Two of you are data. One must be very convincing"/>
  <choice id="fudge" label="Improve the figures" hint="4 gold, if they add up. A reviewer will catch you" ghosts="true"/>
  <choice id="review" label="Be the second reviewer" hint="3 gold for catching a fudge. If not, repeats hurt more" ghosts="true"/>
  <choice id="swap" label="Change places with your double" hint="Cowardly, and there is a scuffle. Two swaps spoil everything"/>
  <choice id="spare" label="Ask if she has finished with the spares" hint="If two repeat it, 3 gold buys the dead a body each">
    <if who="ghosts"/>
    <if stat="gold" atLeast="3"/>
  </choice>

  <resolution>
    <if chose="swap"/>
    <text>
      {swap} {swap|has|have} a short, evenly matched fight behind the sofa. Somebody sits down on
      it.
    </text>
    <change who="swap" stat="health" by="-2"/>
    <change who="swap" stat="cowardice" by="1"/>
  </resolution>
  <resolution>
    <if who="party" quirk="Factory Second"/>
    <text>
      She finds the stamp on {found}, and puts {found|that one|those} down as experimental error.
    </text>
  </resolution>
  <resolution>
    <if who="party" quirk="Perpetually in Motion"/>
    <text>
      {found} {found|has|have} still not stopped running. She hooks the legs up to the lamp, and
      pays for the current.
    </text>
    <change who="found" stat="gold" by="2"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="swap" atLeast="2"/>
    <text>
      The control group is now bleeding on the cushions. “Contaminated!” she cries, and sterilises
      the room.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
  <resolution>
    <if chose="fudge"/>
    <if chose="review"/>
    <text>
      {review} {review|notices|notice} that {fudge} {fudge|has|have} four subjects out of three
      surviving. The paper is retracted, with pliers.
    </text>
    <change who="review" stat="gold" by="3"/>
    <change who="fudge" stat="health" by="-4"/>
  </resolution>
  <resolution>
    <if chose="again"/>
    <if chose="review"/>
    <if chose="fudge" not="true"/>
    <text>{review} {review|feels|feel} that the study would be stronger with more spikes.</text>
    <change who="again" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="again" atLeast="2"/>
    <if chose="spare"/>
    <text>
      {again} go through it again, and say “Ow” in exactly the same places. It is significant!
      {spare} {spare|buys|buy} the spares, and {ghosts} {ghosts|wakes|wake} up on a sofa, full of
      biscuits.
    </text>
    <change who="again" stat="health" by="-4" split="true"/>
    <change who="spare" stat="gold" by="-3"/>
    <change who="ghosts" stat="health" by="3"/>
    <award who="ghosts" quirk="Formerly the Control"/>
  </resolution>
  <resolution outcome="success">
    <if chose="again" atLeast="2"/>
    <text>
      {again} go through it again, and say “Ow” in exactly the same places. It is significant! You
      are thanked in a footnote, and let out.
    </text>
    <change who="again" stat="health" by="-4" split="true"/>
  </resolution>
  <resolution outcome="success">
    <if who="again" stat="wounds" atLeast="10"/>
    <text>
      {again} goes through it again. There is so much earlier damage to compare that it counts as a
      long-term study. She proves that dungeons are bad for you.
    </text>
    <change who="again" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="again"/>
    <roll who="again" trait="constitution" dc="13"/>
    <text>
      {again} goes through it again, and then again in a false moustache. That makes two. The door
      is unlocked.
    </text>
    <change who="again" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="fudge"/>
    <if chose="review" not="true"/>
    <roll who="fudge" trait="intelligence" dc="13"/>
    <text>
      {fudge} {fudge|moves|move} a decimal point, and {room:last} becomes good for the skin. It wins
      a prize. Everyone is pricked once more, for the appendix.
    </text>
    <change who="fudge" stat="gold" by="4"/>
    <change who="party" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      “Inconclusive,” she says happily, and pulls the lever marked FURTHER RESEARCH. It is all much
      quicker the second time. The control group waves.
    </text>
    <change who="not:swap" stat="health" by="-4"/>
  </resolution>
</room>
