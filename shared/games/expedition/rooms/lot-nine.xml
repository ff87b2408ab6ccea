<!-- An all-pay auction: every bid is kept, only the top one wins, and a tie at the top wins nothing. -->
<room title="Lot Nine" tags="court, clockwork, market" picture="shop">
  <intro>
    Lot Nine is the inventor's walking sofa, with gold down the cushions. It is the only safe way
    out through the market. Goblin rules: every bid is kept, win or lose, and a tie at the top means
    no sale.
  </intro>

  <choice id="hands" label="Sit on your hands" hint="Free if a living bidder wins. No sale hurts everyone"/>
  <choice id="boots" label="Bid your boots" hint="The low bid. It stings, but bare toes may rescue a tie" ghosts="true"/>
  <choice id="tooth" label="Bid a tooth" hint="Beats boots, and hurts more. A tie hurts everyone" ghosts="true"/>
  <choice id="purse" label="Bid 5 gold" hint="Beats everything but another 5 gold. A tie hurts everyone" ghosts="true">
    <if stat="gold" atLeast="5"/>
  </choice>

  <resolution>
    <if who="not:hands" stat="health" atMost="0" every="true"/>
    <text>
      Only the dead are bidding, so the auctioneer takes his commission out of the living.
    </text>
    <change who="party" stat="health" by="-2"/>
  </resolution>
  <resolution>
    <if chose="boots"/>
    <text>{boots} {boots|hands|hand} over the boots. The floor is mostly tacks.</text>
    <change who="boots" stat="health" by="-1"/>
  </resolution>
  <resolution>
    <if chose="tooth"/>
    <text>A porter comes round to {tooth} with the pliers.</text>
    <change who="tooth" stat="health" by="-2"/>
  </resolution>
  <resolution outcome="success">
    <if chose="purse" exactly="1"/>
    <text>
      Sold to {purse}, for actual money, which the auctioneer has to have explained. The sofa
      kneels, and there is room for everyone. The buyer keeps the gold down the cushions.
    </text>
    <change who="purse" stat="gold" by="-5"/>
    <change who="purse" stat="gold" by="7"/>
  </resolution>
  <resolution>
    <if chose="purse" atLeast="2"/>
    <text>{purse} bid five gold each, and glare. The auctioneer pockets the lot.</text>
    <change who="purse" stat="gold" by="-5"/>
  </resolution>
  <resolution outcome="success">
    <if chose="tooth" exactly="1"/>
    <if chose="purse" not="true"/>
    <text>
      Thold, to {tooth}. The sofa gallops you through the market, and the cushions are full of gold.
    </text>
    <change who="tooth" stat="gold" by="7"/>
    <award who="tooth" quirk="Whistles When Talking"/>
  </resolution>
  <resolution outcome="success">
    <if chose="boots" exactly="1"/>
    <if chose="tooth purse" not="true"/>
    <text>
      Sold to {boots}, for a pair of boots, one of them leaking. The sofa is so ashamed that it
      leaves by the back streets. The gold in the cushions is thrown in.
    </text>
    <change who="boots" stat="gold" by="7"/>
  </resolution>
  <resolution id="toe" outcome="success">
    <roll who="boots" trait="dexterity" dc="13"/>
    <text>
      A tie, and no sale. But {roller}, being barefoot, gets a toe round the sofa's starting lever,
      and you are gone.
    </text>
  </resolution>
  <resolution>
    <if chose="boots"/>
    <if told="toe" not="true"/>
    <text>
      {roller}, being barefoot, feels about for the sofa's starting lever, and finds another tack.
    </text>
  </resolution>
  <resolution outcome="failure">
    <if chose="purse" atLeast="2"/>
    <text>No sale. The auctioneer rides home on the sofa, over the top of you.</text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="tooth" atLeast="2"/>
    <text>
      {tooth} have their teeth weighed, and found equal. No sale, and no refunds. You walk out
      through the market, where all deliveries are thrown.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <if all="hands"/>
    <text>
      Not a bid. Not so much as a scratched nose. The sofa takes it personally, and charges.
    </text>
    <change who="party" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <text>
      {boots} have bid equally bad boots. The sofa is withdrawn, and you are entered as Lot Ten. The
      buyers are allowed to prod.
    </text>
    <change who="party" stat="health" by="-5"/>
  </resolution>
</room>
