<?xml version="1.0" encoding="UTF-8"?>
<!-- Procedures that reach the evaluator's less trodden ways. -->
<rules id="corners" title="Corners" format="1">
  <fact id="armour" min="1" max="6"/>
  <fact id="dents" min="0" max="9" default="0"/>
  <fact id="grudge" of="contact" min="0" max="9" default="0"/>
  <role id="horse" lasts="game"/>
  <role id="escort" max="2"/>
  <role id="guard" max="1" is="escort"/>

  <table id="holed" title="Holes">
    <row when="dents = 1" then="0"/>
    <row when="dents != 1 and dents != 2" then="1"/>
    <impossible when="dents = 2"/>
  </table>

  <effect id="dent" change="dents = dents + amount"/>
  <effect id="thrown" unlink="horse"/>
  <effect id="riled" change="grudge = grudge + amount"/>
  <effect id="back" label="back #cm"/>
  <effect id="noted" quiet="yes"/>
  <settle when="holed = 0 and dents >= armour" then="destroyed"/>

  <procedure id="batter"><roll id="x" dice="1d2"/><apply then="b.dent=x"/></procedure>

  <procedure id="pierce"><apply when="b.armour = 1" then="b.destroyed"/></procedure>

  <procedure id="joust">
    <roll id="x" dice="1d2"/>
    <apply when="x = 1 and has(b.horse)" then="b.thrown"/>
    <apply when="x = 1 and not has(b.horse)" then="b.destroyed"/>
  </procedure>

  <procedure id="sneer" parties="2"><apply then="b.riled"/></procedure>
  <procedure id="jeer">
    <call id="own" procedure="sneer"/>
    <call id="groom" procedure="sneer" a="horse" b="b"/>
  </procedure>

  <procedure id="choose">
    <let id="chosen" is="guard" label="Chosen"/>
    <apply then="chosen.back=count(guard)"/>
  </procedure>

  <procedure id="toss" title="Toss" parties="1"><roll id="x" when="dents = 0" dice="1d2"/></procedure>
  <procedure id="delegate">
    <call id="own" procedure="toss"/>
    <call id="other" procedure="toss" a="horse" take="got=x" otherwise="7"/>
    <apply then="back=got"/>
  </procedure>
</rules>
