<?xml version="1.0" encoding="UTF-8"?>
<!-- One of each thing that the evaluator can do. -->
<rules id="workbench" title="Workbench" format="1">
  <fact id="x" min="-1000000000" max="1000000000" default="0"/>
  <fact id="y" min="-1000000000" max="1000000000" default="0"/>
  <fact id="kind" label="Kind">
    <option id="small" label="Small"/> <option id="middling" label="Middling"/> <option id="large" label="Large"/>
    <class id="big" is="middling large"/>
  </fact>
  <fact id="ready" label="ready"/>
  <fact id="gap" of="pair" min="0" max="100"/>
  <fact id="wounds" min="0" max="5" default="0"/>
  <fact id="nerve" min="0" max="3" default="3"/>
  <fact id="stronger" is="x > foe.x"/>
  <role id="second" lasts="game"/>
  <role id="first_line" inverse="second"/>
  <role id="helpers" max="3"/>
  <die id="battle" label="Battle die" faces="sword sword flag sword+flag blank blank"/>

  <grid id="kinds" title="Kinds" rows="kind">
    <column key="reach"/> <column key="power"/>
    <row key="small" cells="- 1"/> <row key="middling" cells="10 2"/> <row key="large" cells="20 3"/>
  </grid>
  <sum id="factors" title="Factors">
    <row add="+2" when="ready"/>
    <row add="-1" per="wounds" caption="Each wound"/>
    <row add="it.x" over="helpers" caption="Each helper"/>
  </sum>
  <table id="result" title="Results" gives="effects">
    <row when="kind=small" then="destroyed"/>
    <row when="kind=big and 9 > wounds + x" then="hurt=2 pushed" unless="ready" instead="pushed"/>
    <row others="yes" then="-"/>
    <impossible when="kind=large and x=7"/>
  </table>

  <effect id="hurt" label="# wound" plural="# wounds" change="wounds = wounds + amount"/>
  <effect id="pushed" merge="worst"/>
  <effect id="scared" change="nerve = nerve - amount"/>
  <effect id="noted" quiet="yes" change="ready = yes"/>
  <settle when="wounds >= 2" then="scared second.scared=5" caption="Two wounds frighten"/>
  <settle when="nerve = 0" then="destroyed" caption="No nerve is left"/>

  <procedure id="melee" title="Melee">
    <roll id="die" for="both" dice="1d6" label="Die"/>
    <let id="total" for="both" is="die + factors" label="Total"/>
    <apply for="both" when="foe.total > total" then="result"/>
  </procedure>

  <procedure id="shoot" title="Shooting">
    <require that="kinds.reach >= gap" else="{kind} cannot reach {gap}"/>
    <roll id="swords" dice="kinds.power + x" die="battle" faces="sword"><count id="flags" faces="flag"/></roll>
    <apply then="b.hurt=swords b.pushed=flags noted"/>
  </procedure>

  <procedure id="twice">
    <apply then="b.hurt b.pushed=2"/>
    <apply then="b.hurt=x b.pushed=y"/>
    <apply when="b.took.hurt > 3" then="scared"/>
  </procedure>

  <procedure id="test" parties="1">
    <roll id="die" dice="2d6+1"/>
    <let id="failed" is="die > x"/>
    <apply when="failed" then="pushed"/>
  </procedure>

  <procedure id="charge">
    <call id="own" procedure="test" with="x=y" take="failed, by=die"/>
    <call id="support" procedure="test" a="second"/>
    <let id="x" for="a" when="not failed" is="x + by"/>
    <apply when="stronger" then="b.scared"/>
  </procedure>

  <procedure id="pick" parties="1">
    <roll id="high" dice="x" take="highest" nth="2"><count id="low" take="lowest"/></roll>
    <roll id="extra" when="high = 6" dice="1d4" otherwise="9"/>
    <apply then="pushed=100 * extra + 10 * high + low"/>
  </procedure>
</rules>
