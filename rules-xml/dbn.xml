<?xml version="1.0" encoding="UTF-8"?>
<rules id="dbn" format="1" title="De Bellis Napoleonicis" subtitle="Original combat system"
       credit="Unofficial. Figures from De Bellis Napoleonicis v2.1 by Alex Testo and Bob Carter (KISR Publications), and
               the attack column from its amendment of 2024.">
  <scale unit="paces" short="p" frontage="160"/>

  <!-- Troops -->

  <fact id="type" label="Troop type" also="Arm, Troops, Element">
    <option id="GEN" label="Commander" look="leader" also="General, Leader, CinC, C-in-C, Staff"/>
    <option id="FA" label="Foot artillery" look="guns" also="Artillery, Guns, Foot battery, Field artillery"/>
    <option id="HA" label="Horse artillery" look="guns" also="Horse battery, Horse guns"/>
    <option id="CR" label="Rockets" look="guns" also="Rocket troop, Congreve rockets"/>
    <option id="HC" label="Heavy cavalry" look="horse"
            also="Cuirassiers, Carabiniers, Heavy dragoons, Dragoon guards"/>
    <option id="IC" label="Irregular cavalry" look="light-horse" also="Cossacks"/>
    <option id="LC" label="Light cavalry" look="horse"
            also="Hussars, Lancers, Uhlans, Light dragoons, Chasseurs à cheval"/>
    <option id="SC" label="Skirmishing cavalry" look="light-horse"/>
    <option id="Jg" label="Jagers" look="light-foot" also="Rifles, Riflemen, Jaegers"/>
    <option id="LI" label="Light infantry" look="light-foot" also="Light foot, Légère, Voltigeurs"/>
    <option id="Ms" label="Muskets" look="foot" also="Line infantry, Line, Ligne, Musketeers, Fusiliers"/>
    <option id="Gs" label="Guerrillas" look="light-foot" also="Partisans"/>
    <option id="BT" label="Baggage train" look="wagon" ruling="D1" also="Baggage, Wagons"/>
    <class id="mounted" label="mounted" is="GEN HC IC LC SC" ruling="D23"/>
    <class id="artillery" label="artillery" is="FA HA CR"/>
    <class id="infantry" label="infantry" is="Jg LI Ms Gs" ruling="D23"/>
    <class id="foot" label="foot" is="artillery infantry BT" ruling="D23"/>
    <class id="foot_skirmisher" label="foot skirmishers" is="Jg LI Gs" ruling="D3"/>
    <class id="mounted_skirmisher" label="mounted skirmishers" is="SC IC" ruling="D4"/>
    <class id="NA" label="“NA”" is="" ruling="D7"/>
  </fact>
  <fact id="grade" label="Grade" default="regular" also="Quality, Class, Rating">
    <option id="militia" label="Militia" also="Landwehr, Raw"/>
    <option id="regular" label="Regular" also="Average, Trained"/>
    <option id="elite" label="Elite"/>
    <option id="old_guard" label="Old Guard"/>
  </fact>
  <fact id="nation" label="Nation" default="other" also="Nationality">
    <option id="other" label="Other nation"/>
    <option id="french" label="French" also="France"/>
    <option id="russian" label="Russian" also="Russia"/>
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
  <role id="shooters" label="supporting shooters" max="100" lasts="phase" ruling="H5"/>
  <role id="supporters" label="supports" max="3" lasts="contact" ruling="H6"
        map="filter(friends(1), ahead=1 and aside=0 and ahead(it)=0 and angle(it)=0 and it.overlapping(foe))"/>

  <grid id="troops" title="Troops" rows="type" corner-label="Troop type" phase="movement">
    <column key="range" label="Range" distance="yes" phase="fire"/>
    <column key="move_good" label="Move / Good going" distance="yes"/>
    <column key="move_bad" label="Move / Bad going" distance="yes"/>
    <column key="move_road" label="Move / Road" distance="yes"/>
    <column key="vs_foot" label="Factor against / Foot" signed="yes" phase="fire"/>
    <column key="vs_mounted" label="Factor against / Mounted" signed="yes" phase="fire"/>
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
    <footnote ruling="D16">A dash forbids that ground, but guns and baggage may follow a road through it.</footnote>
  </grid>

  <fact id="troop_factor" label="troop table" is="if(foe.type=mounted, troops.vs_mounted, troops.vs_foot)"
        caption="its factor in Troops, against mounted or against foot"/>
  <table id="factor" title="Combat factor" phase="fire" signed="yes">
    <row id="garrison" when="type=LI and garrison" then="4" caption="Light infantry garrison"/>
    <row id="silent_guns" when="type=artillery and not firing and not in_contact" then="2"
         caption="Artillery under fire and not replying" ruling="D2"/>
    <row id="usual" others="yes" then="troop_factor" caption="Any other unit"/>
  </table>

  <!-- The ground, and what the umpire judges. On a map, each fact's "map" finds it; a default holds on both. -->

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

  <fact id="going" of="situation" label="Going" default="if(terrain=bad, bad, good)">
    <option id="good" label="in good going"/>
    <option id="bad" label="in bad going"/>
  </fact>
  <fact id="cover" of="situation" label="Cover" default="if(terrain=town, bua, if(terrain=works, fortification, none))">
    <option id="none" label="without cover"/>
    <option id="bua" label="in a built-up area"/>
    <option id="fortification" label="in a fortification"/>
  </fact>
  <fact id="uphill" of="situation" label="uphill" default="height > foe.height"/>
  <fact id="bridge" of="situation" label="on a bridge or causeway" default="terrain=bridge"/>
  <fact id="commander" of="situation" label="beside a commander" lasts="bound"
        map="any(friends(1), it.type=GEN and adjoins(it) and not diagonal(it))"/>
  <fact id="flanked" of="situation" label="taken in flank or rear" map="bearing >= 90" ruling="D20"/>
  <fact id="trapped" of="situation" label="unable to fall back" lasts="bound" default="any(opponents, flanked(it))"
        ruling="H7"/>
  <fact id="supports" of="situation" label="Supporting units" min="0" max="3" lasts="bound"
        default="if(in_contact, count(supporters, not it.engaged) + count(foe.opponents, it != self), min(2, count(shooters)))"/>
  <fact id="replies" of="situation" label="shooting back" lasts="bound"
        default="not ordered.hold and (aims.fire or not ordered.fire)"/>
  <fact id="clear_shot" of="situation" label="has the target in its arc and in sight" default="yes"
        map="bears_on_foe and sight" ruling="H5"/>
  <fact id="bears_on_foe" label="has the target in its arc" is="ahead > 0 and aside = -1..1" ruling="H5"/>
  <!-- On a table the umpire rules on arc and sight together. -->
  <fact id="arc_or_sight" is="if(on_map, if(bears_on_foe, out_of_sight, out_of_arc), out_of_either)">
    <option id="out_of_arc" label="arc"/> <option id="out_of_sight" label="sight"/>
    <option id="out_of_either" label="arc or its sight"/>
  </fact>
  <fact id="at_edge" of="situation" label="at the edge of its bad going" default="yes"
        map="any(places(1), ahead(it)=1 and it.terrain != bad)"/>
  <fact id="out_of_command" of="situation" label="out of command" lasts="bound" ruling="H3"
        map="type != GEN and not any(friends(12), it.type=GEN and (6 >= steps(it) or sight(it)))"/>
  <fact id="by_road" of="situation" label="moving wholly by road" lasts="bound" default="road" map="no"/>
  <fact id="crosses_bad_going" of="situation" label="moving in bad going" lasts="bound" default="going=bad" map="no"/>
  <fact id="range" of="pair" label="Range" min="0" max="100000" distance="yes"
        map="if(open_ground, distance, steps * 100)"/>
  <fact id="gap" of="pair" label="Distance to contact" min="0" max="100000" distance="yes" default="0" lasts="bound"
        map="if(open_ground, distance, if(steps=1 and not diagonal, 0, distance - 100))"/>
  <fact id="adjoins" is="if(open_ground, distance=0, steps=1)" ruling="H11"/>

  <fact id="garrison" label="garrison" is="type=foot and cover != none" ruling="D20"
        caption="any foot unit in a built-up area or fortification"/>
  <!-- A friend that is already on the enemy's flank is the one support from that side. -->
  <fact id="overlapping" ruling="H6"
        is="not engaged and (adjoins or not open_ground) and not any(foe.opponents, ahead(it)=1 and aside(it)=0)"/>

  <fact id="firing" of="step" label="firing"/>
  <fact id="losing" of="step" label="losing the exchange"/>
  <fact id="in_contact" of="step" label="in close combat" not="under fire"/>
  <fact id="band" of="step" label="Outcome">
    <option id="drawn" label="a draw"/>
    <option id="beaten" label="beaten"/>
    <option id="doubled" label="doubled"/>
  </fact>

  <!-- Command and movement -->

  <note id="bound" ground="grid" title="Contact" phase="movement" ruling="H4" replaces="phase.movement">
    On a grid, a unit is in contact with an enemy within 1 square if that is the next square straight ahead. An attack
    fails unless its target is then in that next square.
  </note>
  <note id="moving" title="Move" phase="movement" ruling="H4"
        replaces="verb.move allowance by_road crosses_bad_going length order_cost">
    Costs {order_cost.is} command point, and another if out of command. Use the road rate if the whole move is by road,
    and otherwise the bad going rate if any of it is in bad going. A group faces the same way, each unit adjoining
    another, and pays as a unit. Fixed guns and units in contact cannot move, and a column's rear goes with its front.
  </note>
  <note id="attacking" title="Attack" phase="movement" ruling="H6" replaces="verb.attack">
    Move into contact, paying as for a move unless it has paid already. Guns, baggage and a column's rear do not attack,
    nor does a unit in close combat with another.
  </note>
  <note id="forming" title="Form column" phase="movement" ruling="H9" replaces="verb.column verb.deploy">
    Muskets of the same nation, out of contact, with the rear directly behind the front (on a grid, 1 square away) and
    facing the same way. A column out of contact may deploy again.
  </note>
  <note id="columns" title="Attack column" phase="movement" ruling="D22" replaces="best_grade">
    It has the front unit's grade, but no better than the next above the rear's.
  </note>

  <!-- Fire -->

  <constant id="sight_in_bad_going" value="100" distance="yes"/>
  <fact id="reach" is="if(foe.going=bad, min(troops.range, sight_in_bad_going), troops.range)" distance="yes"/>
  <fact id="free_to_fire" is="not engaged and not foe.engaged and not has(front) and not (type=artillery and moved)"
        ruling="H5"/>
  <fact id="sees_out" is="going=good or foe.going=bad or at_edge"/>
  <fact id="can_shoot" is="has(troops.range) and free_to_fire and reach >= range and clear_shot and sees_out"/>

  <note id="visibility" title="Bad going" phase="fire" replaces="reach sees_out">
    A target in bad going can be shot at from {sight_in_bad_going} paces at most. To fire out of it, a unit must line
    its edge.
  </note>
  <note id="firing_who" title="Who fires" phase="fire" ruling="H5" replaces="verb.fire free_to_fire replies can_shoot">
    The target must be in its arc and in sight. Nobody fires into or out of close combat, nor does a column's rear, nor
    guns that have just moved. Of several shooters the nearest rolls, and the others support it. A target that is able
    to shoots back, unless it holds its fire or fires elsewhere.
  </note>

  <sum id="fire_factors" title="Fire factors" phase="fire">
    <row id="elite" add="+1" when="firing and grade=elite|old_guard" caption="Elite or Old Guard, firing" ruling="D14"/>
    <row id="flank" add="+1" when="firing and foe.flanked" caption="Firing into a flank or rear"/>
    <row id="jagers" add="-1" when="firing and foe.type=Jg and foe.going=bad" caption="Firing at Jagers in bad going"/>
    <row id="supports" add="-1" per="foe.supports" caption="Each enemy adding its fire"/>
    <row id="militia" add="-1" when="firing and grade=militia" caption="Militia, firing"/>
    <row id="canister" add="-1" caption="In good going, shot by guns within 300 paces (not foot skirmishers)"
         when="foe.firing and foe.type=artillery and range=..300 and going=good and type != foot_skirmisher"/>
    <row id="cover" add="-2" when="firing and foe.cover=fortification and foe.type=artillery|infantry"
         caption="Firing at fortified guns or infantry"/>
    <row id="bridge" add="-2" when="firing and bridge" caption="Firing from a bridge or causeway"/>
    <row id="bad_going" add="-2" when="firing and foe.going=bad and type != foot_skirmisher"
         caption="Firing at a target in bad going (foot skirmishers ignore this)" ruling="D20"/>
  </sum>

  <sum id="fire_defence" title="Added only to save the loser" phase="fire">
    <row id="garrison" add="+4" when="type=Ms|LI and cover=bua" caption="Muskets or light infantry in a built-up area"
         ruling="D12"/>
    <row id="russian" add="+1" when="nation=russian and type=foot" caption="Russian foot" ruling="D13"/>
  </sum>

  <procedure id="fire" title="Fire" phase="fire">
    <require id="armed" that="has(troops.range)" else="{type} cannot fire" caption="-"/>
    <require id="in_range" that="reach >= range" else="the target is out of range: {range} paces away, and it reaches {reach}"
             caption="-"/>
    <require id="sees_out" that="sees_out" else="it is not at the edge of its bad going" caption="-"/>
    <let id="firing" for="a" is="yes" caption="-"/>
    <let id="firing" for="b" is="replies and can_shoot" label="Shoots back" ruling="D17"
         caption="The target must be within range. It counts as firing only if it shoots back."/>
    <let id="factors" for="both" is="factor + fire_factors"/>
    <roll id="die" for="both" dice="1d6" label="Die"/>
    <let id="total" for="both" is="factors + die" label="Total"/>
    <let id="losing" for="both" is="foe.firing and foe.total > total" caption="-"/>
    <let id="saving" for="both" when="losing" is="fire_defence" caption="-"/>
    <let id="defence" for="both" when="saving > 0" is="total + saving" otherwise="total" label="Total in defence"
         caption="The lower total, if its enemy is firing, adds any factors that only save the loser."/>
    <let id="band" for="both" when="foe.firing and foe.total >= total" label="Outcome" ruling="D9"
         is="if(defence >= foe.total, drawn, if(foe.total >= 2 * defence, doubled, beaten))"
         caption="That unit is Doubled if the enemy's total is at least twice its own, and Beaten if it is higher at
                  all; otherwise it draws."/>
    <apply id="unanswered" for="b" when="not firing and total > foe.total" then="nothing"
           label="Wins, but is not shooting back" ruling="D17"/>
    <apply id="result" for="both" when="has(band)" then="results" caption="It reads the Results."/>
  </procedure>

  <!-- Close combat -->

  <fact id="french_drill" label="French of 1805–12" is="nation=french and year=1805..1812"/>
  <sum id="close_factors" title="Close combat factors" phase="combat">
    <row id="garrison" add="+4" when="type=Ms|LI and cover=bua" caption="Muskets or light infantry in a built-up area"
         ruling="D12"/>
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
    <row id="bad_going" add="-2" when="going=bad and type != foot_skirmisher|IC"
         caption="Itself in bad going (not foot skirmishers or irregular cavalry)" ruling="D20"/>
    <row id="irregulars_in_town" add="-2" when="type=IC and cover=bua" caption="Irregular cavalry in a built-up area"/>
  </sum>

  <table id="best_grade" title="Best grade of a column" gives="grade" sheet="no" ruling="D22">
    <row when="rear.grade=militia" then="regular"/>
    <row when="rear.grade=regular" then="elite"/>
    <row others="yes" then="old_guard"/>
  </table>

  <procedure id="close_combat" title="Close combat" phase="combat">
    <let id="in_contact" for="both" is="yes" caption="-"/>
    <let id="grade" for="both" when="grade > best_grade" is="best_grade" label="Grade, held back by the rear unit"
         ruling="D22" caption="-"/>
    <let id="factors" for="both" is="factor + close_factors"/>
    <roll id="die" for="both" dice="1d6" label="Die"/>
    <let id="total" for="both" is="factors + die" label="Total"/>
    <let id="band" for="both" when="foe.total >= total" label="Outcome" ruling="D9"
         is="if(foe.total = total, drawn, if(foe.total >= 2 * total, doubled, beaten))"
         caption="The unit with the lower total is Doubled if the enemy's is at least twice as high, and otherwise
                  Beaten. Equal totals are a draw."/>
    <apply id="result" for="both" when="has(band)" then="results" caption="It reads the Results."/>
    <apply id="rear_lost" for="both" when="band=doubled and has(rear)" then="rear.destroyed"
           label="A doubled column is lost whole" ruling="D22" caption="A doubled column loses its rear unit too."/>
  </procedure>

  <!-- Results -->

  <fact id="falling_back" lasts="phase" quiet="yes"/>
  <effect id="recoil" label="recoil" plural="recoil twice" merge="worst" severity="1" change="falling_back = yes"
          action="push" away="back" span="amount * if(open_ground, base_depth, 100)" shove="angle=0"
          blocked="destroyed"/>
  <effect id="flee" label="flee # paces" merge="worst" distance="yes" severity="3" change="falling_back = yes"
          action="run" away="back" through="yes" off="destroyed"/>
  <settle id="trapped" when="falling_back and trapped" then="destroyed" caption="A unit that must fall back has no way to go" ruling="H7"/>

  <table id="results" title="Results" gives="effects" phase="combat">
    <row id="draw" group="Equal totals" when="band=drawn" then="nothing" caption="Any unit" ruling="D8"/>

    <row id="garrison" group="Beaten: more than half the winner's total" caption="Garrison" overrides="all"
         when="band=beaten and garrison" then="nothing" unless="in_contact" instead="destroyed"/>
    <row id="emplaced" group="Beaten: more than half the winner's total" caption="Position or fixed artillery" overrides="guns"
         when="band=beaten and type=artillery and emplacement != mobile" then="destroyed"/>
    <row id="guns" group="Beaten: more than half the winner's total" caption="Mobile artillery, rockets or guerrillas"
         when="band=beaten and type=artillery|Gs" then="recoil" unless="in_contact" instead="destroyed"/>
    <row id="baggage" group="Beaten: more than half the winner's total" caption="Baggage train" ruling="D8"
         when="band=beaten and type=BT" then="recoil" unless="in_contact" instead="destroyed"/>
    <row id="rocketed" group="Beaten: more than half the winner's total" caption="Mounted, by rockets" overrides="mounted"
         when="band=beaten and type=mounted and foe.type=CR" then="recoil=2" unless="going=bad" instead="destroyed"/>
    <row id="mounted" group="Beaten: more than half the winner's total" caption="Mounted"
         when="band=beaten and type=mounted" then="recoil" unless="going=bad" instead="destroyed"/>
    <row id="skirmishers" group="Beaten: more than half the winner's total" caption="Other foot skirmishers" ruling="D3"
         when="band=beaten and type=foot_skirmisher and type != Gs" then="recoil"
         unless="foe.type=mounted and going=good" instead="destroyed"/>
    <row id="muskets" group="Beaten: more than half the winner's total" caption="Muskets"
         when="band=beaten and type=Ms" then="recoil" unless="foe.type=HC and going=good" instead="destroyed"/>

    <row id="doubled_garrison" group="Doubled: half the winner's total or less" caption="Garrison" overrides="all" ruling="D11"
         when="band=doubled and garrison" then="destroyed"/>
    <row id="doubled_guerrillas" group="Doubled: half the winner's total or less" caption="Guerrillas" ruling="D10"
         overrides="doubled_skirmishers" when="band=doubled and type=Gs" then="destroyed"/>
    <row id="doubled_skirmishers" group="Doubled: half the winner's total or less" caption="Other foot skirmishers"
         when="band=doubled and type=foot_skirmisher" then="flee=600"
         unless="(foe.type=mounted and going=good) or foe.type=foot_skirmisher" instead="destroyed"/>
    <row id="doubled_horse" group="Doubled: half the winner's total or less" caption="Mounted skirmishers" ruling="D7"
         when="band=doubled and type=mounted_skirmisher" then="flee=600"
         unless="foe.type=mounted|Ms|NA or going=bad" instead="destroyed"/>
    <row id="doubled_others" group="Doubled: half the winner's total or less" caption="Any other unit" others="yes"
         when="band=doubled" then="destroyed"/>

    <trend fact="band" order="beaten doubled"/>
    <footnote>For fire and close combat alike.</footnote>
    <footnote ruling="D20">The going is the loser's.</footnote>
  </table>

  <note id="combat_order" phase="combat" ruling="H6" replaces="phase.combat verb.support trapped">
    Frontal fights come first, and no unit fights again. Afterwards a unit whose single opponent is on its flank or rear
    turns to face it. Nobody pursues.
  </note>
  <note id="supporting" title="Supports" phase="combat" ruling="H6" replaces="supports">
    In close combat, each free friend alongside and facing the same way, and each other friend in contact with the
    enemy. In fire, each other shooter, up to two.
  </note>
  <note id="recoiling" title="Recoil" phase="combat" ruling="H7" replaces="effect.recoil effect.turns">
    Its base's depth (on a grid, 100 paces) straight back, pushing friends who face the same way. A unit that is
    blocked, or has an enemy on its flank or rear, is destroyed.
  </note>
  <note id="fleeing" title="Flee" phase="combat" ruling="H8" replaces="effect.flee">
    Turn about and run, through friends but stopping short of enemies and forbidden ground. Off the table it is lost.
  </note>

  <!-- The turn -->

  <fact id="points" of="command" label="Command points" min="0" max="6" default="0" lasts="bound" ruling="H3"/>
  <fact id="length" of="order" label="Length of move" min="1" max="100000" distance="yes" default="allowance"/>
  <fact id="marched" min="0" max="100000" default="0" lasts="bound" quiet="yes"/>
  <fact id="moved" label="has moved" is="marched > 0" caption="-"/>
  <fact id="fought" lasts="phase" quiet="yes"/>
  <fact id="order_cost" is="1 + number(out_of_command)" ruling="H3" label="Cost of an order"/>

  <!-- On a map the allowance is the unit's best rate, and each step that it takes holds it to the rate for that ground. -->
  <table id="allowance" title="Move allowance" sheet="no" distance="yes" ruling="H4">
    <row id="map" when="on_map" overrides="all" then="first(troops.move_road, troops.move_bad)"/>
    <row id="road" when="by_road and has(troops.move_road)" then="troops.move_road" overrides="bad"/>
    <row id="bad" when="crosses_bad_going" then="troops.move_bad"/>
    <row id="good" others="yes" then="troops.move_good"/>
  </table>
  <note id="stepping" ground="map" title="Rate for a step on a map" phase="movement" ruling="H4" replaces="step_rate">
    That of the slowest ground entered or left; the road rate only from road to road. Deep water is closed.
  </note>
  <table id="step_rate" title="Rate for a step on a map" sheet="no" distance="yes" ruling="H4">
    <row id="water" when="foe.terrain=water" then="-" overrides="all"/>
    <row id="road" when="road and foe.road and has(troops.move_road)" then="troops.move_road" overrides="into_bad out_of_bad"/>
    <row id="into_bad" when="foe.terrain=bad" then="troops.move_bad"/>
    <row id="out_of_bad" when="terrain=bad and foe.terrain != bad"
         then="first(min(troops.move_bad, troops.move_good), troops.move_good)"/>
    <row id="good" others="yes" then="troops.move_good"/>
  </table>
  <!-- Pinning belongs to the board's limit, which binds only a unit's own moves: its cost also bars a recoil. -->
  <fact id="pinned" ruling="H4"
        is="any(enemies(2), it.ahead(self)=2 and it.aside(self)=0 and not it.engaged and it.aside(foe) != 0)
            and not (open_ground and any(enemies(2), bearing(it)=0))"
        caption="an unengaged enemy has it close and straight ahead (on a grid, within 2 squares and exactly 2 ahead), and
                 the step would leave that line. With no grid, it is free while it faces an enemy within 200 paces, and
                 close is up to half that"/>

  <effect id="points" label="# command point" plural="# command points" change="points = amount"/>
  <effect id="moves" label="moves # paces" distance="yes" action="move" change="marched = marched + amount"/>
  <effect id="closes" label="moves into contact" plural="moves into contact" action="move" change="marched = marched + amount"/>
  <effect id="engages" action="engage" quiet="yes"/>
  <effect id="falls_short" label="it did not reach the enemy" action="fail"/>
  <effect id="turns" label="turns to face" action="face" ends-contact="no" change="flanked = if(on_map, -, no)"/>
  <effect id="deploys" label="leaves column" unlink="rear"/>
  <effect id="supported" label="gains a support" link="supporters"/>
  <effect id="fought" change="fought = yes" quiet="yes"/>

  <note id="commanding" title="Command" phase="command" ruling="H3" replaces="out_of_command">
    A unit is out of command unless a commander is within 600 paces, or within 1200 paces and in sight.
  </note>
  <note id="rolling" phase="command" ruling="H3" replaces="phase.command">Each of the mover's commands rolls.</note>
  <procedure id="command" title="Command die" parties="1" phase="command" ruling="H3"
             caption="Roll a D6: it has that many command points.">
    <roll id="die" dice="1d6" label="Die"/>
    <apply then="points=die"/>
  </procedure>

  <verb id="move" phase="movement" group="yes" cost="order_cost" pay="points" then="moves=min(length, allowance)" ruling="H4"
        say="move|march|advance {length} [{direction}];
             move|march|advance to {destination} [via {via}] [facing {facing}]; face {facing}"
        help="Name several units to move them as a group. On a table, add by_road or crosses_bad_going."
        appetite="if(type=GEN|BT, if(steps > 10, 50, 0), if(can_shoot, if(type=Ms, 20, 0), 100))">
    <require that="not engaged and not any(rear, it.engaged)" else="it is in close combat"/>
    <require that="type != artillery or emplacement != fixed" else="fixed artillery cannot move"/>
    <require that="not has(front) or front=group" else="it is the rear of {front}'s column, and moves with it" late="yes"/>
    <require that="has(allowance)" else="{type} cannot move over that ground" ruling="D16"/>
    <require that="on_map or allowance >= length" else="{length} paces is more than the {allowance} that {type} may move"/>
    <require when="on_map and has(group)" that="any(group, adjoins(it)) and not any(group, angle(it) != 0)"
             else="a group must stand together, all facing one way"/>
  </verb>
  <verb id="attack" phase="movement" slot="attack" say="attack|charge {target} [supported by {supporters}]" ruling="H6"
        cost="if(moved or touching, 0, order_cost)" pay="points" reach="1 + first(allowance, 0) / 100"
        then="closes=if(touching or (moved and (on_map or gap=0)), 0, allowance) engages=number(not on_map)"
        help="Moves into contact, unless it has already moved there, and fights."
        appetite="if(type=GEN or touching, 0, if(foe.type=artillery|GEN|BT or column, 100, if(type=Ms|mounted, 60, 10)))">
    <require that="touching or not engaged" else="it is in close combat with another unit"/>
    <require that="type != artillery|BT" else="{type} cannot attack"/>
    <require that="not has(front)" else="it is the rear of {front}'s column" late="yes"/>
    <require that="touching or has(allowance)" else="{type} cannot move over that ground" ruling="D16"/>
    <require that="touching or gap=0 or allowance - marched >= gap"
             else="the enemy is {gap} paces away, and it can move {allowance - marched}"/>
    <require that="on_map or not any(supporters, it.engaged)" else="a unit in close combat cannot give support" late="yes"/>
  </verb>
  <verb id="column" label="form column" phase="movement" slot="formation" say="column with {rear}; form column with {rear}"
        help="The unit named last is the rear." appetite="30" ruling="H9">
    <require that="type=Ms and rear.type=Ms" else="only Muskets can form an attack column"/>
    <require that="nation=rear.nation" else="both units must be of one nation"/>
    <require that="not has(front) and not has(rear.rear) and not any(rear.front, it != self)"
             else="one of them is already in a column" late="yes"/>
    <require that="not engaged and not rear.engaged" else="one of them is in close combat"/>
    <require when="on_map" that="ahead(rear)=-1 and aside(rear)=0 and angle(rear)=0"
             else="{rear} must stand directly behind it, facing the same way"/>
  </verb>
  <verb id="deploy" phase="movement" slot="formation" say="deploy" then="deploys" help="Breaks up an attack column."
        appetite="2" ruling="H9">
    <require that="has(rear)" else="it is not at the head of a column"/>
    <require that="not engaged" else="it is in close combat"/>
  </verb>
  <verb id="fire" phase="fire" say="fire|shoot [at|on] {target}" run="fire" standing="yes" bound="either" ruling="H5"
        combine="shooters" rank="range" mutual="yes" unordered="on_map and has(troops.range)" reach="first(troops.range, 0) / 100"
        help="A unit with no order shoots back. On a map it otherwise picks the nearest target." appetite="0">
    <require that="has(troops.range)" else="{type} cannot fire"/>
    <require that="not engaged" else="it is in close combat" late="yes"/>
    <require that="not foe.engaged" else="{foe} is in close combat" late="yes"/>
    <require that="free_to_fire" else="guns that have just moved cannot fire, nor can the rear of a column" late="yes"/>
    <require that="reach >= range" else="{foe} is out of range: {range} paces away, and it reaches {reach}"/>
    <require that="clear_shot" else="{foe} is out of its {arc_or_sight}"/>
    <require that="sees_out" else="it is not at the edge of its bad going"/>
  </verb>
  <verb id="hold" label="hold fire" phase="fire" say="hold [fire]" standing="yes" bound="either"
        help="It will not even shoot back." appetite="0" ruling="H5"/>
  <verb id="support" phase="combat" say="support {target}" target="friend" standing="yes" bound="either" appetite="0"
        then="foe.supported" help="On a table: lends support if that friend is in close combat." ruling="H6">
    <require that="not on_map" else="on a map, supports follow from where the units stand"/>
    <require that="not engaged" else="it is in close combat itself" late="yes"/>
    <require that="foe.engaged" else="{foe} is not in close combat" late="yes"/>
  </verb>

  <sequence play="alternating" ruling="H2">
    <phase id="command" title="Command" summary="The side whose bound it is rolls for command points.">
      <each id="die" of="command" when="active" run="command"/>
    </phase>
    <phase id="movement" title="Movement" summary="It spends them to move units and groups, and to attack.">
      <orders id="orders"/>
      <each id="attacks" order="attack" when="on_map and ahead=1 and aside=0 and not touching" then="engages"/>
      <each id="short" order="attack" when="on_map and not touching" then="falls_short"/>
      <each id="contact" of="unit" when="on_map" then="engages"
            foe="filter(if(on_map, enemies(1), opponents), ahead(it)=1 and aside(it)=0 and not touching(it))"/>
    </phase>
    <phase id="fire" title="Fire" simultaneous="yes" summary="Both sides shoot, all at once.">
      <orders id="orders"/>
    </phase>
    <phase id="combat" title="Close combat" summary="Each pair in contact fights, in the mover's order.">
      <orders id="orders"/>
      <each id="front" of="contact" when="not (fought or foe.fought or flanked or foe.flanked)" run="close_combat"
            then="fought foe.fought"/>
      <each id="flank" of="contact" when="not (fought or foe.fought)" run="close_combat" then="fought foe.fought"/>
      <each id="turn" of="unit" when="count(opponents)=1" foe="filter(opponents, flanked(it))" then="turns"/>
    </phase>
  </sequence>

  <fact id="losses" is="sum(army, 1 + number(it.type=BT), it.gone)" ruling="H10"
        caption="each unit gone counts 1, and a baggage train double"/>
  <victory loses="losses > foe.losses and (3 * losses >= count(army) or any(army, it.chief and it.gone))"
           score="-losses" ruling="H10">
    An army breaks once its chief or one unit in three is gone, provided that the enemy's losses are lighter.
    Baggage counts double. When time runs out, the smaller loss wins.
  </victory>

  <note id="squares" ground="map" title="Manoeuvre" phase="movement" ruling="H1" replaces="board">
    On a grid, there are 4 facings; a square is 100 paces and a diagonal 150 paces; a turn costs 100 paces, and
    a step straight back 100 paces. A unit spends no more than its allowance or its rate, and cannot move sideways or
    if pinned. It stops when its front meets an enemy, or it meets his front (on a grid, an enemy within 1 square, if he is
    1 square straight ahead of it, or it is 1 square straight ahead of him).
    Higher ground, woods, built-up areas and units block sight.
  </note>
  <note id="by_squares" ground="grid" title="Measuring on squares" phase="movement" ruling="H1"
        replaces="range gap at_edge commander supporters overlapping adjoins">
    Range is 100 paces a square. The distance to contact is nothing from 1 square away, unless that is by a corner, and
    otherwise 100 paces less. A unit lines the edge of bad going if 1 square ahead is good going. A commander is
    alongside if he is within 1 square, but not by a corner. A friend supports if he is abreast within 1 square, faces
    the same way and overlaps an enemy who is 1 square straight ahead; he must be free, with no opponent of that enemy
    1 square before him. Units that are 1 square apart adjoin.
  </note>
  <note id="bases" ground="open" title="On open ground" phase="movement" ruling="H11" replaces="base_width base_depth">
    A base is 160 paces wide, and 80 paces deep for infantry, 120 paces for mounted and 160 paces for the rest.
    Measure between nearest points. Groups, overlaps and a commander's help need bases to touch. A unit is in contact
    with an enemy who touches its front, and an attack that ends short of that fails. It lines the edge of bad going if
    any of its front is in good going. A wheel costs what its outer corner covers. An attacker lines up with his enemy,
    corner to corner.
  </note>
  <fact id="base_width" label="Width of its base" distance="yes" is="160" ruling="H11"/>
  <fact id="base_depth" label="Depth of its base" distance="yes" ruling="H11"
        is="if(type=infantry, 80, if(type=mounted, 120, 160))"/>
  <board grid="square" facings="4" cell="100" diagonal="150" turn="100" ruling="H1"
         cost="if(has(step_rate), distance, -)" backward="if(aside=0 and has(step_rate), 100, -)"
         limit="if(pinned, -, min(amount, step_rate))"
         stop="any(enemies(1), aside(it)=0 and ahead(it)=1 or it.aside(self)=0 and it.ahead(self)=1)"
         height="height" screen="terrain=wood|town" hides="yes"
         crest="1" conceals="terrain=wood|town and steps > 1" identifies="3 >= steps"
         frontage="base_width" depth="base_depth" square="corner"/>

  <!-- What goes on a unit's card, roster line and counter -->

  <profile>
    <figure id="move_good" label="Move / good" counter="Move" is="troops.move_good" when="emplacement != fixed"/>
    <figure id="move_bad" label="Move / bad" is="troops.move_bad" when="has(troops.move_good)"/>
    <figure id="move_only_bad" label="Move / bad" counter="Move, bad" is="troops.move_bad"
            when="not has(troops.move_good)"/>
    <figure id="move_road" label="Move / road" is="troops.move_road" when="emplacement != fixed"/>
    <figure id="range" label="Range" counter="Range" is="troops.range"/>
    <figure id="fire_foot" label="Fire against / foot" is="factor + fire_factors" when="has(troops.range)" signed="yes"
            with="firing, range=troops.range" against="type=Ms"/>
    <figure id="fire_mounted" label="Fire against / mounted" is="factor + fire_factors" when="has(troops.range)" signed="yes"
            with="firing, range=troops.range" against="type=LC"/>
    <figure id="close_foot" label="Combat against / foot" counter="v foot" is="factor + close_factors" signed="yes"
            with="in_contact, column=no" against="type=Ms"/>
    <figure id="close_mounted" label="Combat against / mounted" counter="v mtd" is="factor + close_factors" signed="yes"
            with="in_contact, column=no" against="type=LC"/>
    <special id="garrison" when="type=LI" with="cover=bua" against="type=Ms" label="As a garrison"
             says="its factor is +{factor} before modifiers"/>
    <special id="moved_guns" when="has(troops.range) and not free_to_fire" with="marched=1"
             says="Cannot fire in a bound in which it has moved"/>
  </profile>

  <!-- Rulings: D for a reading of the playsheet, H for a house rule where it is silent -->

  <ruling id="D1" kind="reading" title="One troop table">
    The three troop tables agree, so they are one here. Baggage, listed only in the last, is allowed everywhere.
  </ruling>
  <ruling id="D2" kind="reading" title="Guns not replying">
    The Original sheet sets their factor to 2, and Attrition takes 1 off it. Only rockets against foot notice the difference,
    and each system keeps its own.
  </ruling>
  <ruling id="D3" kind="reading" title="Foot skirmishers">
    The class is never listed. It is taken as Jagers, light infantry and guerrillas, who all keep their speed in bad going;
    light infantry would otherwise have no result. A club that disagrees need only amend the class and the Muskets row.
  </ruling>
  <ruling id="D4" kind="reading" title="Mounted skirmishers">
    These are skirmishing and irregular cavalry, the two that Attrition names in the matching row.
  </ruling>
  <ruling id="D6" kind="reading" title="Position and fixed artillery">
    No troop row matches them. All guns are mobile unless the scenario emplaces them, or any lost exchange of fire would
    destroy a foot battery.
  </ruling>
  <ruling id="D7" kind="reading" title="The code NA">
    No troop type has this code, which is probably left over from an earlier game. It is kept as an empty class.
  </ruling>
  <ruling id="D8" kind="reading" title="Missing results">
    A commander suffers as mounted, baggage as guns, and a draw does nothing unless the sheet says otherwise.
  </ruling>
  <ruling id="D9" kind="reading" title="Totals of zero or less">
    Equal totals draw, even at zero. Otherwise the loser is doubled if twice its total is no more than the winner's, so any
    loser at zero or below is doubled.
  </ruling>
  <ruling id="D10" kind="reading" title="A worse defeat, a milder result">
    As foot skirmishers, doubled guerrillas could flee from an enemy who would destroy them with a narrow win. They are
    destroyed, as in Attrition.
  </ruling>
  <ruling id="D11" kind="reading" title="A garrison doubled by fire">
    The Original sheet spares only a beaten garrison, so a doubled one is destroyed. Attrition spares both.
  </ruling>
  <ruling id="D12" kind="reading" title="The garrison's +4">
    It goes to Muskets and light infantry, on top of any other factor. Under fire it can save them, but never helps them hit:
    walls do not make a volley deadlier.
  </ruling>
  <ruling id="D13" kind="reading" title="The Russian +1">
    It depends on the result that it alters. Compare the totals, add 1 if the Russians lost, and compare once more. At best
    they draw.
  </ruling>
  <ruling id="D14" kind="reading" title="Shared rows">
    Militia and Jagers share a row, so militia Jagers take −1 once. The Old Guard fires as elite. A column has one bonus, and
    only in close combat.
  </ruling>
  <ruling id="D16" kind="reading" title="Dashes in the troop table">
    Guerrillas cannot enter good going and gain nothing from roads. Guns and baggage enter bad going only by road.
  </ruling>
  <ruling id="D17" kind="reading" title="One-sided fire">
    A target that does not shoot back still rolls, as the note on silent guns implies. It cannot hurt the firer, and takes
    none of a firer's factors.
  </ruling>
  <ruling id="D19" kind="reading" title="Irregular cavalry in bad going">
    They fight there without penalty, but the Original sheet destroys them if they are beaten. Attrition spares them. Each is
    kept as printed.
  </ruling>
  <ruling id="D20" kind="reading" title="Garrisons, going and flanks">
    Any foot unit in cover is a garrison. A firer is penalised for the bad going that its target stands in; a unit in close
    combat, for what is under its own feet. A result looks at the loser's going. Being in cover says nothing about the going.
    Commanders enjoy no protection.
  </ruling>
  <ruling id="D22" kind="reading" title="What an attack column is">
    The playsheet gives its bonus and no more. Its make-up, its grade and the loss of both units are from the publisher's
    amendment of 2024.
  </ruling>
  <ruling id="D23" kind="reading" title="Foot and mounted">
    Neither is listed. Commanders and cavalry are mounted, and all else is foot, guns and baggage included. Guerrillas count as
    infantry.
  </ruling>
  <ruling id="D24" kind="reading" title="The die">
    The playsheet compares totals without saying what is rolled. As in the rest of its family, each unit adds one D6.
  </ruling>
  <ruling id="H1" kind="house" title="The board">
    A map has squares of 100 paces, which divides all the ranges and moves exactly, with four facings and one unit
    to a square. Woods, rough ground, marsh and built-up areas are bad going.
    Under fog, crests and cover hide troops, and a distant enemy is known only by his arm.
  </ruling>
  <ruling id="H2" kind="house" title="Sequence">
    The playsheet has none, so this is the usual one for its family. Sides take bounds in turn: command, movement, fire by
    both, close combat, and a test for victory.
  </ruling>
  <ruling id="H3" kind="house" title="Command">
    A die gives the points. A unit or group costs one, and one more beyond 1200 paces of a commander, or 600 paces out of his
    sight. Orders are paid for as listed, and those that the die cannot pay for lapse.
  </ruling>
  <ruling id="H4" kind="house" title="Moving">
    A move wholly on a road has the road rate; one that touches bad going has that rate. On a map a step ahead, a step back or
    a turn costs 100 paces, and a diagonal step 150. A unit in close combat cannot move, and a free enemy that faces one from two
    squares away pins it, leaving it only the way straight in or straight back.
  </ruling>
  <ruling id="H5" kind="house" title="Fire">
    A unit fires ahead, along its own file and one on each side; a range counts the longer offset. Units, woods, buildings and
    higher ground block sight. There is no fire by or at units in contact, from the rear of a column, or by guns that have
    moved in this bound. The nearest shooter rolls, and up to two more support it. Two units that fire at each other make one
    roll.
  </ruling>
  <ruling id="H6" kind="house" title="Close combat">
    A unit fights the enemy to its front, once a bound. Further friends in contact with that enemy, and free ones alongside,
    are supports: one for each side and one behind. With nobody to its front, a flanked unit then turns on its attacker. Guns
    and baggage fight only when attacked, and nobody pursues.
  </ruling>
  <ruling id="H7" kind="house" title="Recoil">
    A base depth straight back, pushing friends who face the same way. A unit that is blocked, or attacked in flank or rear,
    is lost. On a table the umpire marks a blocked unit as trapped.
  </ruling>
  <ruling id="H8" kind="house" title="Flight">
    It recoils, turns about and runs, through friends, stopping short of enemies and forbidden ground. It is lost if it leaves
    the board.
  </ruling>
  <ruling id="H9" kind="house" title="Forming a column">
    A column is declared in orders, at no cost, and its rear unit follows the front.
  </ruling>
  <ruling id="H10" kind="house" title="Victory">
    The playsheet has no victory rule. A side loses with a third of its units or its chief gone, if it has also lost more than
    the enemy.
  </ruling>
  <ruling id="H11" kind="house" title="Open ground">
    The playsheet gives no base sizes, so these are its family's: 160 paces wide, and 80 deep for infantry, 120 for mounted
    and 160 for guns and baggage. Distances run between nearest points. Bases must touch to be in contact, to form a group
    or a column, to overlap, or to have a commander's help, for which any part of an edge will do. An
    attacker lines up corner to corner.
  </ruling>

  <!-- Casebook: fire -->

  <example title="Muskets 4+5 beat Muskets 4+2"
           procedure="fire" facts="a.type=Ms b.type=Ms range=200" dice="5 2" expect="b.recoil"/>
  <example title="The firer can lose: 4+1 is doubled by 4+6"
           procedure="fire" facts="a.type=Ms b.type=Ms range=200" dice="1 6" expect="a.destroyed"/>
  <example title="Muskets reach 200 paces and no further"
           procedure="fire" facts="a.type=Ms b.type=Ms range=201" expect="refused"/>
  <example title="Into bad going, even guns reach only 100 paces"
           procedure="fire" facts="a.type=FA b.type=Ms b.going=bad range=200" expect="refused"/>
  <example title="Deep in a wood, Jagers cannot fire out"
           procedure="fire" facts="a.type=Jg a.going=bad a.at_edge=no b.type=Ms range=200" expect="refused"/>
  <example title="Guns 3+1 against silent Muskets 4+6: no harm to the guns" ruling="D17"
           procedure="fire" facts="a.type=FA b.type=Ms range=500" dice="1 6" expect="nothing"/>
  <example title="Silent militia keep their 4: 3+4 against 4+3" ruling="D17"
           procedure="fire" facts="a.type=FA b.type=Ms b.grade=militia range=500" dice="4 3" expect="nothing"/>
  <example title="Outranged horse guns count 2: 3+3 beats 2+3" ruling="D2"
           procedure="fire" facts="a.type=FA b.type=HA range=800" dice="3 3" expect="b.recoil"/>
  <example title="Canister: 3+4 beats 4−1+3"
           procedure="fire" facts="a.type=FA b.type=Ms range=300" dice="4 3" expect="b.recoil"/>
  <example title="Light infantry escape canister: 3+3 against 3+3" ruling="D3"
           procedure="fire" facts="a.type=FA b.type=LI range=300" dice="3 3" expect="nothing"/>
  <example title="Guns 3+3 double irregulars 1+1, who flee" ruling="D4"
           procedure="fire" facts="a.type=FA b.type=IC range=500" dice="3 1" expect="b.flee=600"/>
  <example title="Muskets 4+2 double skirmishing cavalry 2+1, who die"
           procedure="fire" facts="a.type=Ms b.type=SC range=100" dice="2 1" expect="b.destroyed"/>
  <example title="Position guns beaten 3+4 to 3+3 are lost" ruling="D6"
           procedure="fire" facts="a.type=FA b.type=FA b.emplacement=position range=500" dice="4 3" expect="b.destroyed"/>
  <example title="Rockets 3+4 beat heavy cavalry 3+3, who recoil twice"
           procedure="fire" facts="a.type=CR b.type=HC range=500" dice="4 3" expect="b.recoil=2"/>
  <example title="A commander beaten 3+2 to 1+3 recoils as mounted" ruling="D8 D20"
           procedure="fire" facts="a.type=FA b.type=GEN range=500" dice="2 3" expect="b.recoil"/>
  <example title="A garrison's +4 saves it: 4+6 would double 4+1, but only beats 9" ruling="D12"
           procedure="fire" facts="a.type=Ms b.type=Ms b.cover=bua range=100" dice="6 1" expect="nothing"/>
  <example title="It does not help it hit: 4+3 against 4+3" ruling="D12"
           procedure="fire" facts="a.type=Ms b.type=Ms b.cover=bua range=100" dice="3 3" expect="nothing"/>
  <example title="Jagers in a village have no +4: 4+2 doubles 2+1" ruling="D11"
           procedure="fire" facts="a.type=Ms b.type=Jg b.cover=bua range=100" dice="2 1" expect="b.destroyed"/>
  <example title="Russians beaten 4+4 to 4+3 add 1 and draw" ruling="D13"
           procedure="fire" facts="a.type=Ms b.type=Ms b.nation=russian range=100" dice="4 3" expect="nothing"/>
  <example title="Russians doubled 4+6 to 4+1 add 1 and are only beaten" ruling="D13"
           procedure="fire" facts="a.type=Ms b.type=Ms b.nation=russian range=100" dice="6 1" expect="b.recoil"/>
  <example title="The Old Guard fires as elite, here into a flank: 4+1+1+1" ruling="D14"
           procedure="fire" facts="a.type=Ms a.grade=old_guard b.type=Ms b.flanked b.replies=no range=100" dice="1 3"
           expect="nothing" that="a.total=7 and b.total=7"/>
  <example title="At Jagers in a wood: 4−1−2+3 loses to 2+3" ruling="D20"
           procedure="fire" facts="a.type=Ms b.type=Jg b.going=bad range=100" dice="3 3" expect="a.recoil"
           that="a.total=4 and b.total=5"/>
  <example title="From a bridge at fortified guns: 4−2−2−1 for canister, +6"
           procedure="fire" facts="a.type=Ms a.bridge b.type=FA b.cover=fortification range=200" dice="6 2" expect="nothing"
           that="a.total=5 and b.total=5"/>
  <example title="Of three more shooters only two count: 4+2 beats 4−2+3" ruling="H5"
           procedure="fire"
           facts="a.type=Ms a.shooters.1.type=Ms a.shooters.2.type=Ms a.shooters.3.type=Ms b.type=Ms range=100" dice="2 3"
           expect="b.recoil" that="a.total=6 and b.total=5"/>

  <!-- Casebook: close combat -->

  <example title="Equal totals, 4+3 each, do nothing" ruling="D8 D24"
           procedure="close_combat" facts="a.type=Ms b.type=Ms" dice="3 3" expect="nothing"/>
  <example title="Zero against zero is a draw: 1−2+1 each" ruling="D9"
           procedure="close_combat" facts="a.type=IC a.bridge b.type=IC b.bridge" dice="1 1" expect="nothing"/>
  <example title="1−2+2 doubles a total of zero" ruling="D9"
           procedure="close_combat" facts="a.type=IC a.bridge b.type=IC b.bridge" dice="2 1" expect="b.destroyed"/>
  <example title="Heavy cavalry 3+5 ride down Muskets 4+3"
           procedure="close_combat" facts="a.type=HC b.type=Ms" dice="5 3" expect="b.destroyed"/>
  <example title="Light cavalry 3+5 only push back Muskets 4+3"
           procedure="close_combat" facts="a.type=LC b.type=Ms" dice="5 3" expect="b.recoil"/>
  <example title="Light cavalry 3+3 destroy light infantry 2+3 in the open" ruling="D3"
           procedure="close_combat" facts="a.type=LC b.type=LI" dice="3 3" expect="b.destroyed"/>
  <example title="Muskets 4+6 double light infantry 3+1, who flee" ruling="H8"
           procedure="close_combat" facts="a.type=Ms b.type=LI" dice="6 1" expect="b.flee=600"/>
  <example title="Light infantry 3+3 double Jagers 2−1+2, who die"
           procedure="close_combat" facts="a.type=LI b.type=Jg" dice="3 2" expect="b.destroyed"/>
  <example title="Jagers 2−1+6 double skirmishing cavalry 2+1, who flee" ruling="D7"
           procedure="close_combat" facts="a.type=Jg b.type=SC" dice="6 1" expect="b.flee=600"/>
  <example title="Muskets 4+6 double guerrillas 2+1, who do not flee" ruling="D10"
           procedure="close_combat" facts="a.type=Ms b.type=Gs" dice="6 1" expect="b.destroyed"/>
  <example title="Militia Jagers 2−1+4 hold Muskets 4+1" ruling="D14"
           procedure="close_combat" facts="a.type=Jg a.grade=militia b.type=Ms" dice="4 1" expect="nothing"/>
  <example title="Irregulars in a wood, beaten 4+1 to 1+3, are lost" ruling="D19"
           procedure="close_combat" facts="a.type=Ms b.type=IC b.going=bad" dice="1 3" expect="b.destroyed"/>
  <example title="Irregulars in a village lose 2: 1−2+6 against 4+1"
           procedure="close_combat" facts="a.type=IC a.cover=bua b.type=Ms" dice="6 1" expect="nothing"/>
  <example title="Guns beaten in contact, 4+3 to 3+3, are lost" ruling="D23"
           procedure="close_combat" facts="a.type=Ms b.type=FA" dice="3 3" expect="b.destroyed"/>
  <example title="So is baggage: 4+1 to 1+3" ruling="D1 D8"
           procedure="close_combat" facts="a.type=Ms b.type=BT" dice="1 3" expect="b.destroyed"/>
  <example title="Light infantry in a village, 4+4+1, fall to Muskets 4+6" ruling="D12"
           procedure="close_combat" facts="a.type=Ms b.type=LI b.cover=bua" dice="6 1" expect="b.destroyed"
           that="a.total=10 and b.total=9"/>
  <example title="A French column 4+3+1 against Muskets uphill in works, 4+1+1+2"
           procedure="close_combat" facts="a.type=Ms a.nation=french a.column b.type=Ms b.uphill b.cover=fortification"
           dice="1 2" expect="nothing"/>
  <example title="In 1813 it has 4+2+1, and loses to 4+4"
           procedure="close_combat" facts="a.type=Ms a.nation=french a.column b.type=Ms year=1813" dice="1 4" expect="a.recoil"/>
  <example title="Old Guard with a commander, on a flank: 4+2+1+1+1"
           procedure="close_combat" facts="a.type=Ms a.grade=old_guard a.commander b.type=Ms b.flanked" dice="1 5"
           expect="nothing"/>
  <example title="Old Guard before a regular rear fight as elite: 4+2+1+1" ruling="D22 H9"
           procedure="close_combat" facts="a.type=Ms a.grade=old_guard a.rear.type=Ms b.type=Ms" dice="1 4" expect="nothing"/>
  <example title="A column has no bonus against horse: 4+1 is doubled by 3+1+6" ruling="D22"
           procedure="close_combat" facts="a.type=Ms a.rear.type=Ms b.type=HC b.uphill" dice="1 6"
           expect="a.destroyed a.rear.destroyed"/>
  <example title="One support: 4+3 beats 4−1+3" ruling="H6"
           procedure="close_combat" facts="a.type=Ms a.supporters.type=Ms b.type=Ms" dice="3 3" expect="b.recoil"/>
  <example title="Beaten 4+4 to 4+3 with no way back" ruling="H7"
           procedure="close_combat" facts="a.type=Ms b.type=Ms b.trapped" dice="4 3" expect="b.destroyed"/>

  <!-- Casebook: the turn -->

  <example title="A die of 4 gives 4 points" ruling="H2 H3"
           procedure="command" dice="4" expect="a.points=4"/>
  <example title="Out of command, a move costs 2" ruling="H3"
           facts="a.out_of_command" that="order_cost=2"/>
  <example title="Heavy cavalry slow to 200 paces in bad going" ruling="H4"
           facts="a.type=HC a.crosses_bad_going" that="allowance=200"/>
  <example title="Guns cross bad going only by road" ruling="D16"
           facts="a.type=FA a.going=bad b.type=FA b.going=bad b.by_road" that="not has(allowance) and foe.allowance=300"/>
  <example title="A wood is bad going, so Muskets beaten 3+3 to 4−2+3 by heavy cavalry only recoil" ruling="H1"
           procedure="close_combat" facts="a.type=HC b.type=Ms b.terrain=wood" dice="3 3" expect="b.recoil"/>
  <example title="Muskets stand 80 paces deep, and horse guns 160" ruling="H11"
           facts="a.type=Ms b.type=HA" that="base_depth=80 and foe.base_depth=160"/>
  <example title="Baggage and one unit make three losses" ruling="H10"
           facts="a.army.1.type=BT a.army.1.gone a.army.2.type=Ms a.army.2.gone a.army.3.type=Ms" that="losses=3"/>
</rules>
