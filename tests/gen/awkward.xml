<!-- Names and words that would break careless C, and every kind of cell. -->
<rules id="static" title="Ends */ a /* comment ??/ &#x202e; \">
  <fact id="int" label="Trigraph ??/">
    <option id="count" label="say &quot;hi&quot; \ ??! é"/>
    <option id="a_b"/>
    <option id="a__b"/>
  </fact>
  <fact id="int_a"><option id="b"/><option id="c"/></fact>
  <fact id="long" min="-20" max="20"/>
  <fact id="row" min="-5" max="5"/>
  <fact id="result"/>
  <constant id="NONE" value="7"/>
  <role id="rear"/>
  <effect id="hits"/>
  <effect id="count"/>
  <table id="assert" title="*/ #error">
    <row when="int=count" then="long / row" unless="result" instead="long % row" caption="*/ oops"/>
    <row when="int=a_b" then="up(long / row)" unless="result" instead="round(long / row)"/>
    <row when="int=a__b and long > row" then="max(abs(long), NONE) - row * 2" unless="result" instead="-"/>
    <row others="yes" then="if(result, -long, first(long / row, min(long, row)))"/>
  </table>
  <table id="fingerprint" gives="dice">
    <row when="result" then="2d6+1"/>
    <row others="yes" then="1d20"/>
  </table>
  <table id="blow" gives="effects">
    <row when="long > 0" then="hits=long foe.count rear.destroyed"/>
    <row when="long = 0" then="nothing"/>
    <row when="long = -1" then="-"/>
    <row when="long = -2" then="graze"/>
    <impossible when="long = ..-3"/>
  </table>
  <table id="graze" gives="effects"><row then="hits=2"/></table>
  <grid id="bands" gives="int_a" columns="int" find="long">
    <column key="count"/><column key="a_b"/><column key="a__b"/>
    <row key="b" cells="0-4 0-5 0-6"/>
    <row key="c" cells="5-9 6-9 7-9"/>
  </grid>
  <sum id="factors">
    <row add="+2" when="result and int != count"/>
    <row add="-1" per="foe.row"/>
    <row add="+1" over="rear" when="it.result"/>
  </sum>
</rules>
