<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" title="The Mill" date="Spring" turn="2" turns="6" fog="yes" visibility="20" courier="1">
  <situation>Both sides want the mill.</situation>
  <sources>Invented.</sources>
  <umpire>Blue has a unit behind the wood.</umpire>
  <map>
    <key letter="."/>
    <key letter="w" ground="wood"/>
    <key letter="H" label="Hill" height="1"/>
    <rows>
      . . . . . .
      w w w . . .
      . . . . H .
      . . . . . .
      . . . . . .
      . . . . . .
    </rows>
    <edge between="E3/E4 F3/F4" hedge="yes"/>
  </map>
  <place id="mill" name="The Mill" at="E3"/>
  <objective place="mill" points="2" holder="blue"/>
  <side id="red" name="Red" chief="r1" home="south" colour="#2b559c">
    <briefing>Take the mill.</briefing>
    <aims>Hold it at dusk.</aims>
    <group name="Van">
      <unit id="r1" name="Guards" at="E4" facing="north" hidden="no" note="Veterans"/>
    </group>
    <unit id="r2" at="D4" facing="north" hidden="no"/>
    <command id="wing" leader="r3" player="yes">
      <unit id="r3" last_roll="3" at="F6" facing="north" hidden="no"/>
      <unit id="r4" at="A6" facing="north" arrives="4" hidden="no"/>
    </command>
  </side>
  <side id="blue" name="Blue" home="north" colour="#b5302a">
    <unit id="b1" at="E3" facing="south" hidden="no"/>
    <unit id="b2" at="B1" facing="west" hidden="yes"/>
  </side>
  <contact attacker="r1" defender="b1"/>
  <against unit="r1" foe="b1" rounds="1"/>
  <seen unit="b2" turn="1" at="D1" facing="west"/>
  <order side="red">r2 move to D1</order>
  <order side="red">r3 always shoot at b1 else nearest</order>
  <message from="red" to="wing" sent="1" due="2">Cover my right.</message>
  <rules format="1" id="drill" title="Drill">
  <!-- A game for testing the engine. A shot always hits, and the stronger unit always wins a fight. -->
  <fact id="speed" min="0" max="9" default="3"/>
  <fact id="strength" min="0" max="9" default="3"/>
  <fact id="hits" min="0" max="9" default="0"/>
  <fact id="dash" min="0" max="9" default="0"/>
  <fact id="light"/>
  <fact id="clumsy"/>
  <fact id="timid"/>
  <fact id="last_roll" min="0" max="6" default="0"/>
  <fact id="ground" of="place" default="open"><option id="open"/><option id="wood"/><option id="water"/></fact>
  <fact id="height" of="place" min="0" max="3" default="0"/>
  <fact id="road" of="place"/>
  <fact id="hedge" of="edge"/>
  <fact id="covered" of="situation" map="ground=wood or hedge"/>
  <fact id="range" of="pair" min="0" max="999" map="steps"/>
  <fact id="rounds" of="contact" min="0" max="9" default="0"/>
  <fact id="points" of="command" min="0" max="99" default="99" lasts="turn"/>
  <fact id="length" of="order" min="1" max="9" default="speed"/>
  <fact id="stance" of="order" default="firm"><option id="firm"/><option id="loose_order"/></fact>
  <role id="helpers" max="3"/>
  <role id="backers" max="2" lasts="contact"/>
  <role id="tail" lasts="game" follows="yes"/>

  <effect id="hits" change="hits = hits + amount"/>
  <effect id="rolled" change="last_roll = amount" merge="worst" quiet="yes"/>
  <effect id="fought" change="rounds = rounds + 1" quiet="yes"/>
  <effect id="moves" label="moves #" action="move"/>
  <effect id="engages" action="engage" quiet="yes"/>
  <effect id="pushed" action="push" shove="angle=0" blocked="destroyed"/>
  <effect id="flees" action="run" through="yes" off="destroyed"/>
  <effect id="follows" action="advance"/>
  <settle when="hits >= 5" then="destroyed"/>

  <procedure id="shoot">
    <roll id="die" dice="1d6"/>
    <apply then="rolled=die"/>
    <apply when="not b.covered" then="b.hits=1+count(helpers)"/>
    <apply when="b.aims.shoot and not covered" then="hits=1+count(b.helpers)"/>
  </procedure>
  <procedure id="fight">
    <let id="power" for="both" is="strength + count(backers) - number(stance=loose_order)"/>
    <apply then="fought"/>
    <apply for="both" when="foe.power > power" then="if(timid, flees=4, pushed)"/>
    <apply when="a.power > b.power + 1" then="follows"/>
  </procedure>

  <verb id="move" phase="move" group="yes" pay="points" cost="1" then="moves=min(length, speed)"
        say="move {length} [{direction}]; move to {destination} [via {via}] [facing {facing}]; face {facing}">
    <require that="speed >= length" else="it moves {speed} at most"/>
  </verb>
  <verb id="charge" phase="move" say="charge {target} [with {backers}]" then="moves=speed engages"/>
  <verb id="tow" phase="move" slot="tow" say="tow {tail}"/>
  <verb id="shoot" phase="fire" say="shoot [at] {target}" run="shoot" standing="yes" combine="helpers" rank="range"
        mutual="yes" reach="4">
    <require that="4 >= range" else="out of range"/>
    <require that="sight" else="out of sight"/>
  </verb>
  <verb id="react" say="if charged go {stance}" standing="yes"/>

  <sequence>
    <phase id="move" simultaneous="yes"><orders/></phase>
    <phase id="fire" simultaneous="yes"><orders/></phase>
    <phase id="fight"><each of="contact" run="fight"/></phase>
  </sequence>
  <board facings="8" cost="if(foe.ground=water, -, if(foe.ground=wood, 2, 1) + number(hedge))" turn="number(clumsy)"
         pass="light" priority="dash" height="height" screen="ground=wood"/>
</rules>
  <rules kind="scenario"><fact id="speed" default="2"/></rules>
</scenario>
