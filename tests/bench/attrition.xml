<?xml version="1.0" encoding="UTF-8"?>
<rules id="attrition" title="Attrition" format="1">
  <fact id="bases" label="Bases" min="0" max="48"/>
  <fact id="to_hit" label="Score to hit" min="2" max="6"/>

  <effect id="hits" label="# hit" plural="# hits" change="bases = bases - amount" severity="1"/>
  <settle when="1 > bases" then="destroyed" caption="No bases are left"/>

  <procedure id="round" title="Round of fire">
    <roll id="scored" for="both" dice="bases" at-least="to_hit" label="Hits scored"/>
    <apply for="both" then="hits=foe.scored"/>
  </procedure>

  <example title="Both sides fire at once" procedure="round" facts="a.bases=2 a.to_hit=4 b.bases=1 b.to_hit=5"
           dice="4 3 5" expect="a.hits=1 b.destroyed"/>
</rules>
