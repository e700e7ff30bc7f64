<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="Mill Lane" turn="1" turns="0">
  <map>
    <key letter="."/>
    <rows>
      . .
      . .
      . .
    </rows>
  </map>
  <side id="blue" name="Blue" home="south" colour="#2b559c">
    <unit id="b1" at="A3" facing="north"/>
  </side>
  <side id="red" name="Red" home="north" colour="#b5302a">
    <unit id="r1" at="A1" facing="south"/>
  </side>
  <rules id="volleys" format="1" title="Volleys">
  <!-- A game for testing play by mail. A volley is twelve dice, so two seeds hardly ever give the same. -->
  <fact id="hits" label="Hits" min="0" max="99" default="0"/>
  <fact id="range" of="pair" label="Range" min="0" max="999" map="steps"/>
  <effect id="hits" label="# hit" plural="# hits" change="hits = min(99, hits + amount)"/>
  <effect id="moves" label="moves #" action="move"/>
  <settle id="broken" when="hits >= 90" then="destroyed"/>
  <procedure id="volley" title="Volley">
    <roll id="scored" dice="12d6" at-least="4" label="Hits"/>
    <apply id="harm" then="b.hits=scored"/>
  </procedure>
  <verb id="move" phase="move" say="move to {destination}; move {direction}" then="moves=2"/>
  <verb id="fire" phase="fire" say="fire at {target}" run="volley" standing="yes">
    <require that="4 >= range" else="it is out of range"/>
  </verb>
  <sequence>
    <phase id="move" title="Move" simultaneous="yes"><orders/></phase>
    <phase id="fire" title="Fire" simultaneous="yes"><orders/></phase>
  </sequence>
  <board grid="square" facings="4" cost="1"/>
</rules>
</scenario>
