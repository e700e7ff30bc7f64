<!-- What the fragments in docs/rules.md take for granted. -->
<rules>
  <fact id="type"><option id="Ms"/><option id="HC"/></fact>
  <fact id="band"><option id="drawn"/><option id="beaten"/></fact>
  <fact id="striker"><option id="pikes"/><option id="shot"/></fact>
  <fact id="cover"><option id="open"/></fact>
  <fact id="slope"><option id="level"/><option id="uphill"/></fact>
  <fact id="garrison"/>
  <fact id="hits" min="0" max="3"/>
  <constant id="sight_in_bad_going" value="100"/>
  <effect id="hits" change="hits = hits + amount"/>
  <effect id="recoil"/>
  <ruling id="E2" kind="reading"/>
</rules>
