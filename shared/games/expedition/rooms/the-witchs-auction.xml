<!-- A bidding ring: everybody gets off cheaply, unless somebody bids properly. -->
<room title="The Witch's Auction" tags="forest, magic, money" picture="witch">
  <intro>
    The witch is auctioning not being turned into a newt. The top bid wins, and ties all win. Every
    bid is kept. It occurs to you that if you all bid a button, she might have to take it, if
    somebody knew the rules.
  </intro>

  <choice id="button" label="Bid a button" hint="A newt if outbid. If not, win the argument or be a newt anyway" ghosts="true"/>
  <choice id="tooth" label="Bid a tooth" hint="Hurts a little, and beats a button. Outbid, it hurts a lot" ghosts="true"/>
  <choice id="memory" label="Bid your seven times table" hint="Costs Intelligence, and hurts. Nothing beats it"/>
  <choice id="cash" label="Bid 6 gold" hint="Ties with the times table. Nothing beats it" ghosts="true">
    <if stat="gold" atLeast="6"/>
  </choice>
  <choice id="mother" label="Call her Mother" hint="Charisma ends the sale, a little painfully. If not, the broom">
    <if quirk="Engaged to a Frog"/>
  </choice>

  <resolution outcome="success">
    <if chose="mother"/>
    <roll who="mother" trait="charisma" dc="15"/>
    <text>
      “So you're the one marrying my Nigel!” The witch calls off the sale, and shows {mother} two
      numbing hours of tadpole pictures.
    </text>
    <change who="mother" stat="health" by="-1"/>
  </resolution>
  <resolution>
    <if chose="mother"/>
    <text>
      {mother} {mother|calls|call} her Mother. She thinks that her Nigel could do better, and says
      it with the broom.
    </text>
    <change who="mother" stat="health" by="-4"/>
  </resolution>
  <resolution>
    <if chose="memory"/>
    <text>
      The witch draws the seven times table out of {memory}, by the ear. It will be missed eight
      days a week.
    </text>
    <change who="memory" stat="health" by="-2"/>
    <change who="memory" trait="intelligence" by="-1"/>
  </resolution>
  <resolution>
    <if chose="cash"/>
    <text>{cash} {cash|bids|bid} actual money. The witch has to look up what it is.</text>
    <change who="cash" stat="gold" by="-6"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="memory cash"/>
    <if chose="button tooth" atLeast="2"/>
    <text>
      Sold! That leaves several losing bidders, who become newts, and are trodden on in the rush. It
      wears off by teatime, mostly.
    </text>
    <change who="button" stat="health" by="-3"/>
    <change who="tooth" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="memory cash"/>
    <text>Sold! Anyone who bid less spends the afternoon as a newt, being carried in a sock.</text>
    <change who="button" stat="health" by="-3"/>
    <change who="tooth" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="failure">
    <if chose="tooth"/>
    <if chose="button" atLeast="2"/>
    <text>
      {button} bid buttons, and hope that everyone has had the same idea. {tooth}
      {tooth|smiles|smile} at them, with a gap. It is hard to look betrayed as a newt, but they
      manage.
    </text>
    <change who="tooth" stat="health" by="-1"/>
    <change who="button" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="tooth"/>
    <if chose="button"/>
    <text>
      {button} bids a button, trustingly. {tooth} {tooth|has|have} already got the pliers out.
      {button} is a newt until teatime.
    </text>
    <change who="tooth" stat="health" by="-1"/>
    <change who="button" stat="health" by="-4"/>
  </resolution>
  <resolution outcome="success">
    <if chose="tooth"/>
    <text>
      {tooth} {tooth|bids|bid} {tooth|a tooth|a tooth each}, and no one bids a button. A button
      would have done. The witch is making a necklace.
    </text>
    <change who="tooth" stat="health" by="-1"/>
  </resolution>
  <resolution id="rule" outcome="success">
    <if chose="button"/>
    <roll who="button" trait="intelligence" dc="16"/>
    <text>
      The best bid is a button. {roller} shows her the rule in her own catalogue, and she brings the
      hammer down with very bad grace.
    </text>
  </resolution>
  <resolution>
    <if chose="button"/>
    <if told="rule" not="true"/>
    <text>
      {roller} is sure that there is a rule about buttons, but has the catalogue upside down.
    </text>
  </resolution>
  <resolution outcome="failure">
    <text>
      The witch finds that the reserve price has not been met. She has only just thought of it.
      Newts all round.
    </text>
    <change who="party" stat="health" by="-3"/>
  </resolution>
</room>
