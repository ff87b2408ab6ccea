<!-- A bubble: each buyer is paid by the next, and the last one in does the running. -->
<room title="Perpetual Motion, Limited" tags="clockwork, machine, money" picture="gears">
  <intro>
    The inventor is selling shares in a wheel that turns for ever. Each shareholder is paid
    handsomely, out of the next. The last to buy finds out what makes it turn, from the inside. The
    wheel also works the door, so somebody had better. There is a curtain, and it is panting.
  </intro>

  <choice id="buy" label="Buy a share" hint="2 gold. Barring a crash, a later buyer pays you 6. Or you run" ghosts="true">
    <if stat="gold" atLeast="2"/>
  </choice>
  <choice id="run" label="Ask for a job in the wheel" hint="Hard work for 2 gold. It spares the last buyer, if you last"/>
  <choice id="peek" label="Look behind the curtain" hint="If anyone bought, prove fraud for 3 gold. The wheel comes off" ghosts="true"/>
  <choice id="sock" label="Keep your money in your sock" hint="Free. But the wheel may stop, or come off, with you beside it"/>

  <resolution>
    <if chose="sock"/>
    <text>
      {sock} {sock|keeps|keep} the money in a sock, and {sock|finds|find} a coin there from last
      time. It is the best return in the building.
    </text>
    <change who="sock" stat="gold" by="1"/>
  </resolution>
  <resolution>
    <if chose="buy"/>
    <text>{buy} {buy|gets|get} in on the ground floor.</text>
    <change who="buy" stat="gold" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="buy"/>
    <if chose="peek"/>
    <roll who="peek" trait="intelligence" dc="13"/>
    <text>
      {peek} {peek|finds|find} last week's shareholder, running, and {peek|claims|claim} the reward.
      The market crashes. It is made of oak, and rolls over the investors first.
    </text>
    <change who="peek" stat="gold" by="3"/>
    <change who="buy" stat="health" by="-4"/>
    <change who="not:buy" stat="health" by="-2"/>
  </resolution>
  <resolution>
    <if chose="buy" atLeast="2"/>
    <text>
      A dividend is declared for everyone but {last:buy}, who is told to expect one shortly.
    </text>
    <change who="buy" stat="gold" by="6"/>
    <change who="last:buy" stat="gold" by="-6"/>
  </resolution>
  <resolution outcome="success">
    <if chose="run"/>
    <roll who="run" trait="constitution" dc="10"/>
    <text>{run} {run|is|are} taken on as a Law of Physics. The door is up in eleven miles.</text>
    <change who="run" stat="health" by="-2"/>
    <change who="run" stat="gold" by="2"/>
  </resolution>
  <resolution>
    <if chose="run"/>
    <text>{run} {run|gets|get} the job, and {run|goes|go} round twice like washing.</text>
    <change who="run" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <if who="last:buy" stat="health" atLeast="1"/>
    <text>
      {last:buy} is shown the small print, and then the small hatch. The wheel turns beautifully.
      The door rises to the sound of wheezing.
    </text>
    <change who="last:buy" stat="health" by="-5"/>
    <award who="last:buy" quirk="Perpetually in Motion"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="buy"/>
    <text>
      {last:buy} is put in the wheel, but has nothing left to push with. It runs backwards, comes
      off its axle, and finds you.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      With no new investors, the panting slows and stops. So does eternity. You get the door up by
      hand, and most of you is through when it comes down.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
</room>
