<?xml version="1.0" encoding="UTF-8"?>
<rules id="ecw-errata" format="1" extends="ecw" kind="variant" title="English Civil War"
       subtitle="With three likely misprints mended">
  <grid id="melee">
    <cell row="p1m3" column="informal.downhill" is="3" ruling="E2"/>
    <cell row="p1m3" column="formal.downhill" is="1" ruling="E3"/>
    <cell row="clubmen" column="informal.downhill" is="4" ruling="E4"/>
    <trend id="slope" replace="yes" fact="slope" order="uphill level downhill">
      <accept when="type=horse and against=formal" ruling="E7"/>
    </trend>
  </grid>

  <ruling id="E2" replace="yes" kind="reading" title="1P:3M against informal cover">Downhill is printed as 0, below both its own
    level factor and that of muskets alone. The rows on either side have 2 and 4, so it is read as 3.</ruling>
  <ruling id="E3" kind="reading" title="1P:3M against formal cover">Downhill is printed as 0, though muskets alone have 1.
    A few pikes should not make it worse, so it is read as 1.</ruling>
  <ruling id="E4" replace="yes" kind="reading" title="Clubmen against informal cover">Downhill is printed as 1, below the level 2.
    Other foot gain 2 from the slope, so it is read as 4.</ruling>

  <example title="1P:3M downhill against a hedge: 3 + half of 6 MP strikes home on 6" ruling="E2" procedure="melee"
           facts="a.type=p1m3 a.slope=downhill b.type=p1m1 b.cover=informal" dice="6 7" expect="a.hits=1 b.hits=1"/>
  <example title="1P:3M downhill against a wall have 1" ruling="E3"
           facts="a.type=p1m3 a.slope=downhill b.type=p1m1 b.cover=formal" that="melee=1"/>
  <example title="Clubmen downhill against a hedge have 4" ruling="E4"
           facts="a.type=clubmen a.slope=downhill b.type=p1m1 b.cover=informal" that="melee=4"/>
  <example title="On the level nothing changes: clubmen have 2" facts="a.type=clubmen b.type=p1m1 b.cover=informal" that="melee=2"/>
</rules>
