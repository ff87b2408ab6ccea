<!-- A minority game: the shorter queue is served, and everyone would like it to be the one for refunds. -->
<room title="The Other Queue" tags="court, goblin, queue" picture="hourglass">
  <intro>
    Two windows, two queues. By royal decree, the other queue moves faster. The shorter one gets
    your pass stamped. The longer is still there when the shutter comes down, on its fingers. If
    they are level, both clerks go to lunch. If there is only one queue, it will simply have to
    last.
  </intro>

  <choice id="refunds" label="Queue for Refunds" hint="It may pay 3 gold, if it is the shorter. A heavy shutter" ghosts="true"/>
  <choice id="enquiries" label="Queue for Enquiries" hint="No gold, and a lighter shutter" ghosts="true"/>
  <choice id="quick" label="Say that you only have a quick question" hint="Charm your way to the front, or meet the umbrellas"/>
  <choice id="hire" label="Pay a goblin to queue for you" hint="3 gold. He takes the shutter, but will never get you a stamp">
    <if stat="gold" atLeast="3"/>
  </choice>

  <resolution>
    <if chose="hire"/>
    <text>
      {hire} {hire|hires|hire} a professional. His family has been in this queue for three
      generations.
    </text>
    <change who="hire" stat="gold" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <if chose="quick"/>
    <roll who="first:quick" trait="charisma" dc="18"/>
    <text>
      {roller} only has a quick question, and it is “Will you stamp this?” The clerk does, and shuts
      both windows on everyone who waited nicely.
    </text>
    <change who="refunds" stat="health" by="-2"/>
    <change who="enquiries" stat="health" by="-2"/>
    <award who="roller" quirk="Only Has a Quick Question"/>
  </resolution>
  <resolution>
    <if chose="quick"/>
    <text>
      {quick} {quick|edges|edge} towards the front. Forty goblin grandmothers raise forty umbrellas.
    </text>
    <change who="quick" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="refunds" exactly="1"/>
    <if chose="enquiries" atLeast="2"/>
    <text>
      {refunds} sails up to Refunds, and is given one, for nothing in particular. {enquiries} watch,
      and have just decided to change queues when the shutter falls.
    </text>
    <change who="refunds" stat="gold" by="3"/>
    <change who="enquiries" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="enquiries" exactly="1"/>
    <if chose="refunds" atLeast="2"/>
    <text>
      {enquiries} is stamped at once. {refunds} are behind a goblin who is returning a ladder, one
      rung at a time. Down comes the shutter.
    </text>
    <change who="refunds" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="refunds"/>
    <if chose="enquiries"/>
    <text>
      The queues are dead level. You reach the windows together, and both clerks say “Lunch”. The
      shutters come down as one.
    </text>
    <change who="refunds" stat="health" by="-3"/>
    <change who="enquiries" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="refunds"/>
    <roll who="refunds" trait="constitution" dc="12"/>
    <text>
      The other queue is empty, and moves like lightning. {refunds} {refunds|stands|stand} firm
      until spring, and {refunds|is|are} stamped.
    </text>
    <change who="refunds" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="success">
    <if chose="enquiries"/>
    <roll who="enquiries" trait="constitution" dc="12"/>
    <text>
      The other queue is empty, and moves like lightning. {enquiries} {enquiries|outlasts|outlast}
      the clerk, and his successor stamps the pass.
    </text>
    <change who="enquiries" stat="health" by="-1"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      The office closes with your pass unstamped. The cleaner puts the chairs on the tables, and you
      down the chute.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
</room>
