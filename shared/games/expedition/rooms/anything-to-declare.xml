<!-- Smugglers and an informer: informing pays only if there is a smuggler, and a bribe exposes it. -->
<room title="Anything to Declare" tags="sea, court, law" picture="parrot">
  <intro>
    The goblin king's customs officer is a parrot. Cheese is forbidden beyond this jetty, and so
    fetches a wonderful price. Somebody has left a crate of it open beside the queue. A notice
    offers rewards for information.
  </intro>

  <choice id="sneak" label="Put a cheese under your hat" hint="Pays if nobody informs and the hat passes. If not, it hurts" ghosts="true"/>
  <choice id="tell" label="Have a quiet word with the parrot" hint="Pays for each smuggler, at a cost. Goes badly if there are none" ghosts="true"/>
  <choice id="queue" label="Queue, with nothing to declare" hint="Hurt by any search, and if there is no cheese at all"/>
  <choice id="bribe" label="Tuck 3 gold under its wing" hint="Charisma gets all through and exposes informers. Or it bites">
    <if stat="gold" atLeast="3"/>
  </choice>

  <resolution>
    <if chose="bribe"/>
    <change who="bribe" stat="gold" by="-3"/>
  </resolution>
  <resolution id="bought">
    <roll who="bribe" trait="charisma" dc="11"/>
  </resolution>
  <resolution outcome="success">
    <if told="bought"/>
    <if chose="tell"/>
    <text>
      The parrot takes the gold from {bribe} and waves you on. Then, being a parrot, it repeats
      every word it had from {tell}, doing the voice. The dockers thump informers, and pay well for
      any cheese.
    </text>
    <change who="tell" stat="health" by="-2"/>
    <change who="sneak" stat="gold" by="5"/>
  </resolution>
  <resolution outcome="success">
    <if told="bought"/>
    <text>
      The parrot takes the gold from {bribe} and puts a cloth over its own cage. Officially, it is
      now night. Any cheese under a hat goes through, and sells for a fortune.
    </text>
    <change who="sneak" stat="gold" by="5"/>
  </resolution>
  <resolution>
    <if chose="bribe"/>
    <text>
      The parrot keeps the gold, shrieks “Bribery!” and takes a piece out of {bribe} as evidence.
    </text>
    <change who="bribe" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="tell"/>
    <if chose="sneak"/>
    <text>
      “Under the hat! Under the hat!” screams the parrot, in the voice of {first:tell}. {sneak}
      {sneak|is|are} put through the grater. Informers get the reward, and the whole queue has to
      eat the evidence. It is very ripe.
    </text>
    <change who="sneak" stat="health" by="-4"/>
    <change who="queue" stat="health" by="-2"/>
    <change who="tell" stat="gold" by="3" per="sneak"/>
    <change who="bribe" stat="health" by="-2"/>
    <change who="tell" stat="health" by="-2"/>
    <award who="first:tell" quirk="Friend of the Parrot"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="tell"/>
    <text>
      On a tip from {tell}, the parrot searches everybody, by beak. There is no cheese. It searches
      {tell} again.
    </text>
    <change who="tell" stat="health" by="-5"/>
    <change who="not:tell" stat="health" by="-3"/>
  </resolution>
  <resolution outcome="success">
    <roll who="last:sneak" trait="charisma" dc="14"/>
    <text>
      “Is your hat sweating?” asks the parrot. “It is a nervous hat,” says {roller}. Stamp, stamp,
      stamp. The cheese is sold before the ink is dry.
    </text>
    <change who="sneak" stat="gold" by="5"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="sneak"/>
    <text>
      It is a long queue, and a warm day. The evidence runs slowly down {last:sneak}'s face. The
      guards arrive with crackers, and go through every hat with a cheese knife.
    </text>
    <change who="sneak" stat="health" by="-5"/>
    <change who="not:sneak" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      No cheese at all? In forty years this has never happened. The parrot bites each of you, to see
      if you are cheese.
    </text>
    <change who="party" stat="health" by="-5"/>
  </resolution>
</room>
