<scenario format="1" rules="rules.xml" title="The Mill" date="Spring" turns="6" fog="yes" courier="1">
  <rules><fact id="speed" default="2"/></rules>
  <situation>Both sides want the mill.</situation>
  <sources>Invented.</sources>
  <umpire>Blue has a unit behind the wood.</umpire>
  <map>
    <key letter="."/>
    <key letter="w" ground="wood"/>
    <key letter="H" height="1" label="Hill"/>
    <rows>
      . . . . . .
      w w w . . .
      . . . . H .
      . . . . . .
      . . . . . .
      . . . . . .
    </rows>
    <edge between="E3:F3/south" hedge="yes"/>
  </map>
  <place id="mill" name="The Mill" at="E3"/>
  <objective place="mill" points="2" holder="blue"/>
  <side id="red" name="Red" chief="r1">
    <briefing>Take the mill.</briefing>
    <aims>Hold it at dusk.</aims>
    <group name="Van"><unit id="r1" name="Guards" at="E5" note="Veterans"/></group>
    <unit id="r2" at="D6"/>
    <command id="wing" player="yes" leader="r3"><unit id="r3" at="F6"/><unit id="r4" at="A6" arrives="4"/></command>
  </side>
  <side id="blue" name="Blue">
    <unit id="b1" at="E3"/>
    <unit id="b2" at="D1" facing="west"/>
  </side>
</scenario>
