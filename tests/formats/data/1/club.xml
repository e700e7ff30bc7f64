<rules format="1" id="club" extends="dbn" club="Our Club">
  <sum id="close_factors">
    <row id="uphill" remove="yes"/>
    <row id="charging_horse" add="+1" when="type=HC and foe.type=Jg"/>
  </sum>
  <grid id="troops"><cell row="Ms" column="range" is="300"/></grid>
  <note id="tea" title="Tea">Play stops at four.</note>
</rules>
