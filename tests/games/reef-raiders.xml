<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented skirmish game: dice that show symbols, a re-roll, and a chain of rolls to hit, to wound and to save. -->
<rules id="reef-raiders" title="Reef Raiders" format="1">
  <fact id="crew" label="Crew" min="0" max="12" track="yes"/>
  <fact id="weapon" label="Weapon" default="cutlass">
    <option id="cutlass" label="Cutlasses"/>
    <option id="harpoon" label="Harpoons"/>
  </fact>
  <fact id="armour" label="Armour" default="none">
    <option id="none" label="unarmoured"/>
    <option id="hide" label="in hide"/>
    <option id="shell" label="in shell"/>
  </fact>
  <fact id="veteran" label="veteran"/>
  <fact id="shaken" label="shaken" lasts="game"/>

  <die id="raid" label="raid die" faces="blade blade blade+blade skull wave wave"/>

  <grid id="weapons" title="Weapons" rows="weapon" phase="fight">
    <column key="wounds_on" label="Wounds on"/> <column key="pierce" label="Worsens a save by"/>
    <row key="cutlass" cells="4 0"/>
    <row key="harpoon" cells="3 1"/>
  </grid>
  <grid id="save" title="Saves" rows="armour" phase="fight">
    <column key="score" label="Saves on"/>
    <row key="none" cells="-"/> <row key="hide" cells="6+"/> <row key="shell" cells="4+"/>
  </grid>

  <effect id="slain" label="# slain" change="crew = crew - amount"/>
  <effect id="shake" label="shaken" change="shaken" merge="worst"/>
  <settle when="crew &lt;= 0" then="destroyed" caption="A boat with no crew is lost"/>

  <procedure id="strike" title="Strike" phase="fight">
    <let id="pool" is="if(shaken, up(crew/2), crew)" label="Dice"/>
    <roll id="blades" dice="pool" die="raid" faces="blade" label="To hit">
      <count id="skulls" faces="skull" label="Skulls"/>
      <count id="waves" faces="wave" label="Misses"/>
    </roll>
    <roll id="more" when="veteran" dice="waves" die="raid" faces="blade" label="Misses rolled again"/>
    <roll id="wounds" dice="blades + more" at-least="weapons.wounds_on" label="To wound"/>
    <roll id="saved" when="6 >= foe.save + weapons.pierce" dice="wounds" at-least="foe.save + weapons.pierce" label="Saves"/>
    <apply then="b.slain = wounds - saved, if(skulls >= 2, b.shake)"/>
  </procedure>

  <verb id="board" say="board|strike {target}" phase="fight" run="strike"/>
  <sequence>
    <phase id="fight" title="Fight" simultaneous="yes" summary="All strike at once."><orders/></phase>
  </sequence>

  <example procedure="strike" facts="a.crew=1 b.crew=3" dice="blade 4" expect="b.slain=1"/>
</rules>
