<?xml version="1.0" encoding="UTF-8"?>
<rules id="dbn" format="1" title="De Bellis Napoleonicis" subtitle="Original combat system"
       credit="Unofficial. Figures from De Bellis Napoleonicis v2.1 by Alex Testo and Bob Carter (KISR Publications).">
  <scale unit="paces" short="p" frontage="160"/>

  <!-- Troops -->

  <fact id="type" label="Troop type">
    <option id="GEN" label="Commander" look="leader"/>
    <option id="FA" label="Foot artillery" look="guns"/>
    <option id="HA" label="Horse artillery" look="guns"/>
    <option id="CR" label="Rockets" look="guns"/>
    <option id="HC" label="Heavy cavalry" look="horse"/>
    <option id="IC" label="Irregular cavalry" look="light-horse"/>
    <option id="LC" label="Light cavalry" look="horse"/>
    <option id="SC" label="Skirmishing cavalry" look="light-horse"/>
    <option id="Jg" label="Jagers" look="light-foot"/>
    <option id="LI" label="Light infantry" look="light-foot"/>
    <option id="Ms" label="Muskets" look="foot"/>
    <option id="Gs" label="Guerrillas" look="light-foot"/>
    <option id="BT" label="Baggage train" look="wagon" ruling="D1"/>
    <class id="mounted" label="mounted" is="GEN HC IC LC SC"/>
    <class id="artillery" label="artillery" is="FA HA CR"/>
    <class id="infantry" label="infantry" is="Jg LI Ms Gs"/>
    <class id="foot" label="foot" is="artillery infantry BT"/>
    <class id="foot_skirmisher" label="foot skirmishers" is="Jg LI Gs" ruling="D3"/>
    <class id="mounted_skirmisher" label="mounted skirmishers" is="SC IC" ruling="D4"/>
    <class id="NA" label="native archers" is="" ruling="D7"/>
  </fact>
  <fact id="grade" label="Grade" default="regular">
    <option id="militia" label="Militia"/>
    <option id="regular" label="Regular"/>
    <option id="elite" label="Elite"/>
    <option id="old_guard" label="Old Guard"/>
  </fact>
  <fact id="nation" label="Nation" default="other">
    <option id="other" label="Other nation"/>
    <option id="french" label="French"/>
    <option id="russian" label="Russian"/>
  </fact>
  <fact id="emplacement" label="Emplacement" default="mobile" ruling="D6">
    <option id="mobile" label="mobile"/>
    <option id="position" label="position"/>
    <option id="fixed" label="fixed"/>
  </fact>
  <fact id="column" label="in attack column" default="has(rear)"/>
  <fact id="year" of="battle" label="Year" min="1700" max="1900" default="1808"/>

  <role id="rear" label="rear unit" lasts="game" follows="yes" ruling="H9"/>
  <role id="front" label="front unit" inverse="rear" ruling="H9"/>
  <role id="shooters" label="supporting shooters" max="100" ruling="H5"/>
  <role id="supporters" label="supports" max="3" lasts="contact" ruling="H6"
        map="filter(friends(1), not it.engaged and ahead(it)=0 and angle(it)=0 and ahead=1 and aside=0)"/>

  <grid id="troops" title="Troops" rows="type" corner-label="Troop type">
    <column key="range" label="Range" distance="yes"/>
    <column key="move_good" label="Move / Good going" distance="yes"/>
    <column key="move_bad" label="Move / Bad going" distance="yes"/>
    <column key="move_road" label="Move / Road" distance="yes"/>
    <column key="vs_foot" label="Factor against / Foot" signed="yes"/>
    <column key="vs_mounted" label="Factor against / Mounted" signed="yes"/>
    <row key="GEN" cells="-    400 200 400 1 1"/>
    <row key="FA"  cells="1000 200 -   300 3 3"/>
    <row key="HA"  cells="600  300 -   400 3 3"/>
    <row key="CR"  cells="600  300 -   400 2 3"/>
    <row key="HC"  cells="-    300 200 400 3 4"/>
    <row key="IC"  cells="-    500 300 500 1 1"/>
    <row key="LC"  cells="-    400 200 400 3 3"/>
    <row key="SC"  cells="-    500 200 500 2 2"/>
    <row key="Jg"  cells="400  300 300 400 2 2"/>
    <row key="LI"  cells="300  300 300 400 3 2"/>
    <row key="Ms"  cells="200  200 200 400 4 4"/>
    <row key="Gs"  cells="200  -   300 -   2 1"/>
    <row key="BT"  cells="-    200 -   300 1 1" ruling="D1"/>
  </grid>

  <table id="factor" title="Combat factor" signed="yes">
    <row id="garrison" when="type=LI and garrison" then="4" caption="Light infantry garrison"/>
    <row id="silent_guns" when="type=artillery and not firing and not in_contact" then="2"
         caption="Artillery under fire and not replying"/>
    <row id="usual" others="yes" then="if(foe.type=mounted, troops.vs_mounted, troops.vs_foot)"
         caption="As in the troop table"/>
  </table>

  <!-- The ground, and what the umpire judges -->

  <fact id="terrain" of="place" label="Terrain" default="open" ruling="H1">
    <option id="open" label="Open ground" look="open"/>
    <option id="wood" label="Wood" look="wood"/>
    <option id="rough" label="Rough ground" look="rough"/>
    <option id="marsh" label="Marsh" look="marsh"/>
    <option id="town" label="Built-up area" look="town"/>
    <option id="works" label="Fortification" look="fort"/>
    <option id="bridge" label="Bridge" look="bridge"/>
    <option id="water" label="Deep water" look="water"/>
    <class id="bad" label="bad going" is="wood rough marsh town"/>
  </fact>
  <fact id="height" of="place" label="Height" min="0" max="9" default="0" ruling="H1"/>
  <fact id="road" of="place" label="on a road" look="road"/>

  <fact id="going" of="situation" label="Going" default="good" map="if(terrain=bad, bad, good)">
    <option id="good" label="in good going"/>
    <option id="bad" label="in bad going"/>
  </fact>
  <fact id="cover" of="situation" label="Cover" default="none"
        map="if(terrain=town, bua, if(terrain=works, fortification, none))">
    <option id="none" label="without cover"/>
    <option id="bua" label="in a built-up area"/>
    <option id="fortification" label="in a fortification"/>
  </fact>
  <fact id="uphill" of="situation" label="uphill" map="height > foe.height"/>
  <fact id="bridge" of="situation" label="on a bridge or causeway" map="terrain=bridge"/>
  <fact id="commander" of="situation" label="beside a commander"
        map="any(friends(1), it.type=GEN and not diagonal(it))"/>
  <fact id="flanked" of="situation" label="taken in flank or rear" map="bearing >= 90"/>
  <fact id="supports" of="situation" label="Supporting units" min="0" max="3" lasts="bound"
        default="if(in_contact, count(supporters) + count(foe.opponents, it != self), min(2, count(shooters)))"/>
  <fact id="replies" of="situation" label="shooting back" lasts="bound"
        default="not ordered.hold and (aims.fire or not ordered.fire)"/>
  <fact id="clear_shot" of="situation" label="has the target in its arc and in sight" default="yes"
        map="ahead > 0 and aside = -1..1 and sight" ruling="H5"/>
  <fact id="at_edge" of="situation" label="at the edge of its bad going" default="yes"
        map="any(places(1), ahead(it)=1 and it.terrain != bad)"/>
  <fact id="out_of_command" of="situation" label="out of command" lasts="bound" ruling="H3"
        map="type != GEN and not any(friends(12), it.type=GEN and (6 >= steps(it) or sight(it)))"/>
  <fact id="crosses_bad_going" of="situation" label="moving in bad going" lasts="bound" default="going=bad"
        map="no"/>
  <fact id="range" of="pair" label="Range" min="0" max="100000" distance="yes" map="steps * 100"/>
  <fact id="gap" of="pair" label="Distance to contact" min="0" max="100000" distance="yes" default="0" lasts="bound"
        map="if(steps=1 and not diagonal, 0, distance - 100)"/>

  <fact id="garrison" label="garrison" is="type=foot and cover != none" ruling="D20"/>
  <fact id="firing" of="step" label="firing"/>
  <fact id="in_contact" of="step" label="in close combat" not="under fire"/>
  <fact id="band" of="step" label="Outcome" default="holds">
    <option id="holds" label="not beaten"/>
    <option id="beaten" label="beaten"/>
    <option id="doubled" label="doubled"/>
  </fact>

  <!-- Results -->

  <effect id="recoil" label="recoil" plural="recoil # times" merge="worst" severity="1" action="push" away="back"
          span="if(any(opponents, bearing(it) > 45), -, amount * 100)" shove="angle=0" blocked="destroyed" ruling="H7"/>
  <effect id="flee" label="flee #" merge="worst" distance="yes" severity="3" action="run" through="yes"
          off="destroyed" ruling="H8"/>

  <table id="beaten" title="Beaten, with more than half the winner's total" gives="effects" phase="combat">
    <row id="garrison" when="garrison" then="nothing" unless="in_contact" instead="destroyed" overrides="all"/>
    <row id="emplaced" when="type=artillery and emplacement != mobile" then="destroyed" overrides="guns"
         caption="Position or fixed artillery"/>
    <row id="mounted" when="type=mounted" then="recoil" unless="going=bad" instead="destroyed"/>
    <row id="rocketed" when="type=mounted and foe.type=CR" then="recoil=2" unless="going=bad" instead="destroyed"
         overrides="mounted commander"/>
    <row id="commander" when="type=GEN" then="recoil" unless="going=bad" instead="destroyed" overrides="mounted"
         ruling="D8"/>
    <row id="guns" when="type=artillery|Gs" then="recoil" unless="in_contact" instead="destroyed"
         caption="Mobile artillery, rockets or guerrillas"/>
    <row id="skirmishers" when="type=foot_skirmisher and type != Gs" then="recoil"
         unless="foe.type=mounted and going=good" instead="destroyed" caption="Other foot skirmishers" ruling="D3"/>
    <row id="muskets" when="type=Ms" then="recoil" unless="foe.type=HC and going=good" instead="destroyed"/>
    <row id="baggage" when="type=BT" then="recoil" unless="in_contact" instead="destroyed" ruling="D8"/>
  </table>

  <table id="doubled" title="Doubled: half the winner's total or less" gives="effects" phase="combat">
    <row id="mounted_skirmishers" when="type=mounted_skirmisher" then="flee=600"
         unless="foe.type=mounted|Ms|NA or going=bad" instead="destroyed"/>
    <row id="skirmishers" when="type=foot_skirmisher and not garrison" then="flee=600"
         unless="(foe.type=mounted and going=good) or foe.type=foot_skirmisher" instead="destroyed"/>
    <row id="guerrillas" when="type=Gs" then="destroyed" overrides="skirmishers" ruling="D10"/>
    <row id="others" others="yes" then="destroyed"/>
  </table>

  <!-- Fire -->

  <constant id="sight_in_bad_going" value="100" distance="yes"/>
  <fact id="reach" is="if(foe.going=bad, min(troops.range, sight_in_bad_going), troops.range)" distance="yes"/>
  <fact id="free_to_fire" is="not engaged and not foe.engaged and not has(front) and not (type=artillery and moved)"
        ruling="H5"/>
  <fact id="sees_out" is="going=good or foe.going=bad or at_edge"/>

  <sum id="fire_factors" title="Fire factors" phase="fire">
    <row id="elite" add="+1" when="firing and grade=elite|old_guard" caption="Elite or Old Guard, firing" ruling="D14"/>
    <row id="flank" add="+1" when="firing and foe.flanked" caption="Firing into a flank or rear"/>
    <row id="jagers" add="-1" when="firing and foe.type=Jg and foe.going=bad" caption="Firing at Jagers in bad going"/>
    <row id="supports" add="-1" per="foe.supports" caption="Each enemy adding its fire"/>
    <row id="militia" add="-1" when="firing and grade=militia" caption="Militia, firing"/>
    <row id="canister" add="-1"
         when="foe.firing and foe.type=artillery and range=..300 and going=good and type != foot_skirmisher"/>
    <row id="cover" add="-2" when="firing and foe.cover=fortification and foe.type=artillery|infantry"
         caption="Firing at fortified guns or infantry"/>
    <row id="bridge" add="-2" when="firing and bridge" caption="Firing from a bridge or causeway"/>
    <row id="bad_going" add="-2" when="firing and foe.going=bad and type != foot_skirmisher"
         caption="Target in bad going (not for foot skirmishers firing)"/>
  </sum>

  <sum id="fire_defence" title="Added only to save the loser" phase="fire">
    <row id="garrison" add="+4" when="type=Ms|LI and cover=bua" ruling="D12"/>
    <row id="russian" add="+1" when="nation=russian and type=foot and losing" caption="Russian foot that would lose"
         ruling="D13"/>
  </sum>
  <fact id="losing" of="step" label="losing the exchange"/>

  <note id="visibility" title="Bad going" phase="fire">
    A target in bad going can be shot at from {sight_in_bad_going} at most. To fire out of it, a unit must line its edge.
  </note>

  <procedure id="fire" title="Fire" phase="fire">
    <require id="armed" that="has(troops.range)" else="{type} cannot fire"/>
    <require id="in_range" that="reach >= range" else="the target is out of range: {range} away, and it reaches {reach}"/>
    <require id="sees_out" that="sees_out" else="it is not at the edge of its bad going"/>
    <let id="firing" for="a" is="yes"/>
    <let id="firing" for="b" is="has(troops.range) and replies and free_to_fire and reach >= range and clear_shot and sees_out"
         label="Shoots back" ruling="D17"/>
    <let id="factors" for="both" is="factor + fire_factors"/>
    <roll id="die" for="both" dice="1d6" label="Die"/>
    <let id="total" for="both" is="factors + die" label="Total"/>
    <let id="losing" for="both" is="foe.firing and foe.total > total"/>
    <let id="saving" for="both" when="losing" is="fire_defence"/>
    <let id="defence" for="both" when="saving > 0" is="total + saving" otherwise="total" label="Total in defence"/>
    <let id="band" for="both" when="losing" label="Outcome" ruling="D9"
         is="if(defence >= foe.total, holds, if(foe.total >= 2 * defence, doubled, beaten))"/>
    <apply id="if_beaten" for="both" when="band=beaten" then="beaten"/>
    <apply id="if_doubled" for="both" when="band=doubled" then="doubled"/>
  </procedure>

  <!-- Close combat -->

  <sum id="close_factors" title="Close combat factors" phase="combat">
    <row id="garrison" add="+4" when="type=Ms|LI and cover=bua" ruling="D12"/>
    <row id="french_column" add="+3" when="column and type=Ms and foe.type=foot and french_drill"
         caption="French attack column of 1805–12, against foot"/>
    <row id="column" add="+2" when="column and type=Ms and foe.type=foot and not french_drill"
         caption="Other attack column, against foot"/>
    <row id="old_guard" add="+2" when="grade=old_guard"/>
    <row id="commander" add="+1" when="commander" caption="Commander alongside, corners touching"/>
    <row id="elite" add="+1" when="grade=elite"/>
    <row id="fortification" add="+1" when="cover=fortification"/>
    <row id="flank" add="+1" when="foe.flanked" caption="Attacking a flank or rear"/>
    <row id="uphill" add="+1" when="uphill"/>
    <row id="supports" add="-1" per="foe.supports" caption="Each enemy overlap or support"/>
    <row id="militia" add="-1" when="grade=militia or type=Jg" ruling="D14"/>
    <row id="bridge" add="-2" when="bridge"/>
    <row id="bad_going" add="-2" when="(going=bad and type != foot_skirmisher|IC) or (type=IC and cover=bua)"
         caption="In bad going (not foot skirmishers; irregular cavalry only in a built-up area)"/>
  </sum>
  <fact id="french_drill" label="French of 1805–12" is="nation=french and year=1805..1812"/>

  <table id="best_grade" title="Best grade of a column" gives="grade" sheet="no">
    <row when="rear.grade=militia" then="regular"/>
    <row when="rear.grade=regular" then="elite"/>
    <row others="yes" then="old_guard"/>
  </table>
  <note id="columns" title="Attack column" phase="combat">
    Two Muskets of one nation, in file. It has the front unit's grade, but at most one above the rear's.
    Doubled in close combat, both are lost.
  </note>

  <procedure id="close_combat" title="Close combat" phase="combat">
    <let id="in_contact" for="both" is="yes"/>
    <let id="grade" for="both" when="grade > best_grade" is="best_grade" label="Grade, held back by the rear unit"/>
    <let id="factors" for="both" is="factor + close_factors"/>
    <roll id="die" for="both" dice="1d6" label="Die"/>
    <let id="total" for="both" is="factors + die" label="Total"/>
    <let id="band" for="both" when="foe.total > total" is="if(foe.total >= 2 * total, doubled, beaten)"
         label="Outcome" ruling="D9"/>
    <apply id="if_drawn" when="a.total = b.total" then="nothing" label="A draw: the combat carries on" ruling="D8"/>
    <apply id="if_beaten" for="both" when="band=beaten" then="beaten"/>
    <apply id="if_doubled" for="both" when="band=doubled" then="doubled"/>
    <apply id="rear_lost" for="both" when="band=doubled" then="rear.destroyed" />
  </procedure>

  <!-- The turn -->

  <fact id="points" of="command" label="Command points" min="0" max="6" default="0" lasts="bound" ruling="H3"/>
  <fact id="length" of="order" label="Length of move" min="1" max="100000" distance="yes" default="allowance"/>
  <fact id="marched" min="0" max="100000" default="0" lasts="bound" quiet="yes"/>
  <fact id="moved" label="has moved" is="marched > 0"/>
  <fact id="fought" lasts="phase" quiet="yes"/>
  <fact id="order_cost" is="1 + number(out_of_command)" ruling="H3"/>

  <table id="allowance" title="Move allowance" sheet="no" distance="yes" ruling="H4">
    <row id="map" when="on_map" overrides="all"
         then="max(first(troops.move_good, 0), first(troops.move_bad, 0), first(troops.move_road, 0))"/>
    <row id="road" when="road and has(troops.move_road)" then="troops.move_road" overrides="bad"/>
    <row id="bad" when="crosses_bad_going" then="troops.move_bad"/>
    <row id="good" others="yes" then="troops.move_good"/>
  </table>
  <fact id="rate_there" distance="yes" ruling="H4"
        is="if(road and foe.road and has(troops.move_road), troops.move_road, if(foe.terrain=bad, troops.move_bad, troops.move_good))"/>

  <effect id="points" label="# command point" plural="# command points" change="points = amount"/>
  <effect id="moves" label="moves #" distance="yes" action="move" change="marched = marched + amount"/>
  <effect id="closes" label="moves into contact" plural="moves into contact" action="move"
          change="marched = marched + amount"/>
  <effect id="engages" action="engage" quiet="yes"/>
  <effect id="turns" label="turns" action="face"/>
  <effect id="deploys" label="leaves column" unlink="rear"/>
  <effect id="supported" label="gains a support" link="supporters"/>
  <effect id="fought" change="fought = yes" quiet="yes"/>

  <procedure id="command" title="Command die" parties="1" phase="command" ruling="H3">
    <roll id="die" dice="1d6" label="Die"/>
    <apply then="points=die"/>
  </procedure>

  <verb id="move" phase="movement" group="yes" cost="order_cost" pay="points" then="moves=min(length, allowance)"
        say="move|march|advance {length} [{direction}]; move|march|advance to {destination} [via {via}] [facing {facing}]; face {facing}"
        help="Name several units to move them as a group. On a table, add road or crosses_bad_going." ruling="H4">
    <require that="not engaged" else="it is in close combat"/>
    <require that="emplacement != fixed" else="fixed artillery cannot move"/>
    <require that="not has(front) or front=group" else="it is the rear of {front}'s column, and moves with it" late="yes"/>
    <require that="has(allowance)" else="{type} cannot move over that ground"/>
    <require that="on_map or allowance >= length" else="{length} is more than the {allowance} that {type} may move"/>
    <require when="on_map and has(group)" that="any(group, steps(it)=1) and not any(group, angle(it) != 0)"
             else="a group must stand together, all facing one way"/>
  </verb>
  <verb id="attack" phase="movement" slot="attack" say="attack|charge {target} [supported by {supporters}]"
        cost="if(moved or touching, 0, order_cost)" pay="points"
        then="closes=if(touching or moved, 0, allowance) engages"
        help="Moves into contact, unless it has already moved, and fights." ruling="H6">
    <require that="touching or not engaged" else="it is in close combat with another unit"/>
    <require that="type != artillery|BT" else="{type} cannot attack"/>
    <require that="not has(front)" else="it is the rear of {front}'s column" late="yes"/>
    <require that="touching or has(allowance)" else="{type} cannot move over that ground"/>
    <require that="touching or allowance - marched >= gap or gap=0"
             else="the enemy is {gap} away, and it can move {allowance - marched}"/>
    <require that="on_map or not any(supporters, it.engaged)" else="a unit in close combat cannot give support" late="yes"/>
  </verb>
  <verb id="column" label="form column" phase="movement" slot="formation" say="column with {rear}; form column with {rear}"
        help="The unit named last is the rear." ruling="H9">
    <require that="type=Ms and rear.type=Ms" else="an attack column is two units of Muskets"/>
    <require that="nation=rear.nation" else="both units must be of one nation"/>
    <require that="not has(front) and not has(rear.rear) and not any(rear.front, it != self)"
             else="one of them is already in a column" late="yes"/>
    <require that="not engaged and not rear.engaged" else="one of them is in close combat"/>
    <require when="on_map" that="ahead(rear)=-1 and aside(rear)=0 and angle(rear)=0"
             else="{rear} must stand directly behind it, facing the same way"/>
  </verb>
  <verb id="deploy" phase="movement" slot="formation" say="deploy" then="deploys" help="Breaks up an attack column."
        ruling="H9">
    <require that="has(rear)" else="it is not at the head of a column"/>
    <require that="not engaged" else="it is in close combat"/>
  </verb>
  <verb id="fire" phase="fire" say="fire|shoot [at|on] {target}" run="fire" standing="yes" bound="either"
        combine="shooters" rank="range" mutual="yes" unordered="on_map and has(troops.range)" reach="troops.range / 100"
        ruling="H5">
    <require that="has(troops.range)" else="{type} cannot fire"/>
    <require that="free_to_fire" late="yes"
             else="no fire by or at units in close combat, by the rear of a column, or by guns that have moved"/>
    <require that="reach >= range" else="{foe} is out of range: {range} away, and it reaches {reach}"/>
    <require that="clear_shot" else="{foe} is out of its arc or its sight"/>
    <require that="sees_out" else="it is not at the edge of its bad going"/>
  </verb>
  <verb id="hold" label="hold fire" phase="fire" say="hold [fire]" standing="yes" bound="either"
        help="It will not even shoot back." ruling="H5"/>
  <verb id="support" phase="combat" say="support {target}" target="friend" standing="yes" bound="either"
        then="foe.supported" help="On a table: lends support if that friend is in close combat." ruling="H6">
    <require that="not on_map" else="on a map, supports follow from where the units stand"/>
    <require that="not engaged" else="it is in close combat itself" late="yes"/>
    <require that="foe.engaged" else="{foe} is not in close combat" late="yes"/>
  </verb>

  <sequence play="alternating" ruling="H2">
    <phase id="command" title="Command" summary="Roll a die for command points.">
      <each id="die" of="command" when="active" run="command"/>
    </phase>
    <phase id="movement" title="Movement" summary="A point moves a unit or group; two if it is out of command.">
      <orders id="orders"/>
      <each id="contact" of="unit" when="on_map and not has(front)" then="engages"
            foe="filter(enemies(1), ahead(it)=1 and aside(it)=0 and not touching(it))"/>
    </phase>
    <phase id="fire" title="Fire" simultaneous="yes" summary="Both sides shoot. Each unit rolls a die and adds its factors.">
      <orders id="orders"/>
    </phase>
    <phase id="combat" title="Close combat" summary="Each pair in contact rolls likewise. The lower total loses.">
      <orders id="orders"/>
      <each id="front" of="contact" when="not (fought or foe.fought or flanked or foe.flanked)" run="close_combat"
            then="fought foe.fought"/>
      <each id="flank" of="contact" when="not (fought or foe.fought)" run="close_combat" then="fought foe.fought"/>
      <each id="turn" of="unit" when="on_map and count(opponents)=1" foe="filter(opponents, flanked(it))" then="turns"/>
    </phase>
  </sequence>

  <fact id="losses" is="sum(army, 1 + number(it.type=BT), it.gone)" ruling="H10"/>
  <victory loses="(3 * losses >= count(army) or any(army, it.gone and it.chief)) and losses > foe.losses"
           score="-losses" ruling="H10">
    A side is beaten when it has lost a third of its units or its commander-in-chief, and more than the enemy.
    Baggage counts double. When time runs out, the smaller loss wins.
  </victory>

  <board grid="square" facings="4" cell="100" diagonal="150" turn="100" ruling="H1"
         cost="if(foe.terrain=water or not has(rate_there), -, distance)" limit="rate_there"
         stop="any(enemies(1), ahead(it)=1 and aside(it)=0)"
         height="height" screen="terrain=wood|town" hides="yes"/>

  <!-- Rulings -->

  <ruling id="D1" kind="reading" title="One troop table">The three troop tables agree, so they are one here. Baggage, listed only in the last, is allowed everywhere.</ruling>
  <ruling id="D3" kind="reading" title="Foot skirmishers">The class is never listed. It is taken as Jagers, light infantry and guerrillas, who all keep their speed in bad going.</ruling>
  <ruling id="D4" kind="reading" title="Mounted skirmishers">These are skirmishing and irregular cavalry, the two that Attrition names in the matching row.</ruling>
  <ruling id="D6" kind="reading" title="Position and fixed artillery">No troop row matches them. All guns are mobile unless the scenario emplaces them.</ruling>
  <ruling id="D7" kind="reading" title="The code NA">No troop type has this code. It is kept as an empty class.</ruling>
  <ruling id="D8" kind="reading" title="Missing results">A commander suffers as mounted, baggage as guns, and a draw does nothing.</ruling>
  <ruling id="D9" kind="reading" title="Totals of zero or less">Equal totals draw. Otherwise the loser is doubled if twice its total is no more than the winner's.</ruling>
  <ruling id="D10" kind="reading" title="A worse defeat, a milder result">Doubled guerrillas are destroyed, since they die when merely beaten.</ruling>
  <ruling id="D12" kind="reading" title="The garrison's +4">It goes to Muskets and light infantry, on top of any other factor. Under fire it can save them, but never helps them hit.</ruling>
  <ruling id="D13" kind="reading" title="The Russian +1">Compare the totals, add 1 if the Russians lost, and compare once more.</ruling>
  <ruling id="D14" kind="reading" title="Shared rows">Militia Jagers take −1 once. The Old Guard fires as elite.</ruling>
  <ruling id="D17" kind="reading" title="One-sided fire">A target that does not shoot back still rolls, but cannot hurt the firer and takes no firer's factors.</ruling>
  <ruling id="D20" kind="reading" title="Garrisons">Any foot unit in cover is a garrison.</ruling>
  <ruling id="H1" kind="house" title="The board">Squares of 100 paces, four facings, one unit to a square.</ruling>
  <ruling id="H2" kind="house" title="Sequence">Sides take bounds in turn: command, movement, fire by both, close combat.</ruling>
  <ruling id="H3" kind="house" title="Command">A die gives the points. A unit or group costs one, and one more beyond 1200 paces of a commander, or 600 out of his sight.</ruling>
  <ruling id="H4" kind="house" title="Moving">A move wholly on a road has the road rate; one that touches bad going has that rate. A unit in close combat cannot move.</ruling>
  <ruling id="H5" kind="house" title="Fire">The nearest shooter rolls, and up to two more support it. Two units that fire at each other make one roll.</ruling>
  <ruling id="H6" kind="house" title="Close combat">A unit fights once a bound. Further enemies in contact, and unengaged ones beside its opponent, are supports.</ruling>
  <ruling id="H7" kind="house" title="Recoil">A base depth straight back, pushing friends who face the same way. A unit that is blocked, or attacked in flank or rear, is lost.</ruling>
  <ruling id="H8" kind="house" title="Flight">It turns about and runs, through friends, stopping short of enemies. It is lost if it leaves the board.</ruling>
  <ruling id="H9" kind="house" title="Forming a column">A column is declared in orders, at no cost, and its rear unit follows the front.</ruling>
  <ruling id="H10" kind="house" title="Victory">A third of the army, or its chief, and more than the enemy has lost.</ruling>

  <!-- Casebook -->

  <example ruling="D1" facts="a.type=BT" that="troops.move_road=300"/>
  <example ruling="D3" procedure="close_combat" facts="a.type=LC b.type=LI" dice="3 3" expect="b.destroyed"/>
  <example ruling="D4" procedure="fire" facts="a.type=FA b.type=IC range=500" dice="3 1" expect="b.flee=600"/>
  <example ruling="D6" procedure="fire" facts="a.type=FA b.type=FA b.emplacement=position range=500" dice="4 3" expect="b.destroyed"/>
  <example ruling="D7" procedure="close_combat" facts="a.type=Jg b.type=SC" dice="6 1" expect="b.flee=600"/>
  <example ruling="D8" procedure="close_combat" facts="a.type=Ms b.type=Ms" dice="3 3" expect="nothing"/>
  <example ruling="D9" procedure="close_combat" facts="a.type=IC a.bridge b.type=IC b.bridge" dice="1 1" expect="nothing"/>
  <example ruling="D10" procedure="close_combat" facts="a.type=Ms b.type=Gs" dice="6 1" expect="b.destroyed"/>
  <example ruling="D12" procedure="fire" facts="a.type=Ms b.type=Ms b.cover=bua range=100" dice="3 3" expect="nothing"/>
  <example ruling="D13" procedure="fire" facts="a.type=Ms b.type=Ms b.nation=russian range=100" dice="4 3" expect="nothing"/>
  <example ruling="D14" procedure="close_combat" facts="a.type=Jg a.grade=militia b.type=Ms" dice="4 1" expect="nothing"/>
  <example ruling="D17" procedure="fire" facts="a.type=FA b.type=Ms range=500" dice="1 6" expect="nothing"/>
  <example ruling="D20" facts="a.type=FA a.cover=bua b.type=HC b.cover=bua" that="garrison and not foe.garrison"/>
  <example ruling="H1" facts="a.type=Ms b.terrain=wood on_map" that="foe.going=bad"/>
  <example ruling="H2 H3" procedure="command" dice="4" expect="a.points=4"/>
  <example ruling="H4" facts="a.type=HC a.crosses_bad_going" that="allowance=200"/>
  <example ruling="H5" procedure="fire" dice="4 3" expect="b.recoil"
           facts="a.type=Ms a.shooters.1.type=Ms a.shooters.2.type=Ms a.shooters.3.type=Ms b.type=Ms range=100"/>
  <example ruling="H6" procedure="close_combat" facts="a.type=Ms a.supporters.type=Ms b.type=Ms" dice="3 3" expect="b.recoil"/>
  <example ruling="H7" procedure="close_combat" facts="a.type=CR b.type=LC" dice="4 3" expect="b.recoil=2"/>
  <example ruling="H8" procedure="close_combat" facts="a.type=Ms b.type=LI" dice="6 1" expect="b.flee=600"/>
  <example ruling="H9" procedure="close_combat" facts="a.type=Ms a.rear.type=Ms b.type=HC b.uphill b.supports=1" dice="1 6"
           expect="a.destroyed a.rear.destroyed"/>
  <example ruling="H10" facts="a.army.1.type=BT a.army.1.gone a.army.2.type=Ms a.army.2.gone a.army.3.type=Ms" that="losses=3"/>
</rules>
