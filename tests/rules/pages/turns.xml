<!-- What the fragments in docs/turns.md take for granted. -->
<rules>
  <fact id="range" of="pair" min="0" max="99"/>
  <grid id="troops"><column key="range"/><row key="all" when="yes" cells="10"/></grid>
  <procedure id="fire"/>
  <procedure id="melee"/>
</rules>
