<?xml version="1.0" encoding="UTF-8"?>
<rules id="ecw" format="1" title="English Civil War" subtitle="Roll under the table"
       credit="Figures from an unsigned playsheet, very probably that of For Parliament, King or Glory.">
  <scale unit="cm" short="cm"/>

  <!-- Troops -->

  <fact id="type" label="Troop type" also="Arm, Troops">
    <option id="musket_only" label="Muskets only" look="foot" also="Musketeers, Commanded shot"/>
    <option id="p1m3" label="Foot 1P:3M" look="foot"/>
    <option id="p1m2" label="Foot 1P:2M" look="foot"/>
    <option id="p1m1" label="Foot 1P:1M" look="foot"/>
    <option id="p2m1" label="Foot 2P:1M" look="foot"/>
    <option id="p3m1" label="Foot 3P:1M" look="foot"/>
    <option id="foot_dragoons" label="Dragoons on foot" look="light-foot" also="Dismounted dragoons"/>
    <option id="highlanders" label="Highlanders" look="foot"/>
    <option id="clubmen" label="Clubmen" look="foot"/>
    <option id="gallopers" label="Gallopers" look="horse"/>
    <option id="cuirassiers" label="Cuirassiers, harquebusiers" look="horse" also="Harquebusiers, Lobsters"/>
    <option id="trotters" label="Trotters" look="horse"/>
    <option id="mounted_dragoons" label="Mounted dragoons" look="light-horse"/>
    <option id="light_gun" label="Light guns" look="guns" also="Light artillery"/>
    <option id="medium_gun" label="Medium guns" look="guns" also="Medium artillery"/>
    <option id="heavy_gun" label="Heavy guns" look="guns" also="Heavy artillery"/>
    <option id="limber" label="Empty limber" look="wagon"/>
    <option id="wagons" label="Wagons" look="wagon" also="Baggage, Baggage train"/>
    <option id="commander" label="Commander" look="leader" also="General, Leader"/>
    <class id="thin_pike" label="foot with few pikes" is="p1m3 p1m2"/>
    <class id="dense_pike" label="foot with half pikes or more" is="p1m1 p2m1 p3m1"/>
    <class id="pikes" label="foot with pikes" is="thin_pike dense_pike"/>
    <class id="pikeless" label="foot without pikes" is="musket_only foot_dragoons highlanders clubmen" ruling="E21"/>
    <class id="infantry" label="infantry" is="musket_only pikes highlanders clubmen"/>
    <class id="foot" label="foot" is="infantry foot_dragoons"/>
    <class id="horse" label="horse" is="gallopers cuirassiers trotters"/>
    <class id="mounted" label="mounted" is="horse mounted_dragoons"/>
    <class id="troops" label="foot or mounted" is="foot mounted"/>
    <class id="guns" label="guns" is="light_gun medium_gun heavy_gun"/>
  </fact>
  <fact id="formation" label="Formation" default="line">
    <option id="line" label="line"/>
    <option id="march_column" label="march column"/>
    <option id="hedgehog" label="hedgehog"/>
  </fact>
  <fact id="limbered" label="limbered" not="unlimbered"/>
  <fact id="grade" label="Grade" default="trained" ruling="H2" also="Quality, Class, Rating, Training">
    <option id="raw" label="Raw" also="Green, Untrained"/>
    <option id="trained" label="Trained" also="Regular"/>
    <option id="veteran" label="Veteran" also="Experienced"/>
  </fact>
  <fact id="mp" label="MP" min="0" max="12" default="full_mp" track="yes" ruling="R4"/>
  <fact id="state" label="Morale" default="steady" ruling="H10">
    <option id="steady" label="steady"/>
    <option id="withdrawing" label="withdrawing"/>
    <option id="routing" label="routing"/>
  </fact>
  <require that="formation != hedgehog or type=pikes" else="only foot with pikes can form a hedgehog" ruling="H4"/>
  <require that="formation=line or type=troops" else="only foot and mounted troops have a formation"/>
  <require that="type=guns or not limbered" else="only guns can be limbered"/>

  <note id="initials" title="MP and CB" ruling="R4">Morale points, for strength and spirit alike; and command bonus.</note>
  <table id="full_mp" title="Starting MP" ruling="H2">
    <row id="raw" when="grade=raw" then="4"/>
    <row id="trained" when="grade=trained" then="6"/>
    <row id="veteran" when="grade=veteran" then="8"/>
  </table>

  <!-- Commanders. A unit answers to the leader of its command. -->

  <fact id="ability" label="Ability as a commander" default="average" ruling="H2">
    <option id="poor" label="Poor"/>
    <option id="average" label="Average"/>
    <option id="good" label="Good"/>
  </fact>
  <constant id="command_reach" value="15" distance="yes" ruling="H2"/>
  <table id="bonus" title="Command bonus (CB)" ruling="H2">
    <row id="poor" when="ability=poor" then="0" caption="Poor commander"/>
    <row id="average" when="ability=average" then="1" caption="Average commander"/>
    <row id="good" when="ability=good" then="2" caption="Good commander"/>
    <footnote>For himself, and his own units within {command_reach} cm.</footnote>
  </table>
  <fact id="out_of_command" of="situation" label="out of command" not="in command" lasts="turn" ruling="H2"
        map="not (command_reach >= distance(leader))"/>
  <fact id="in_command" label="in command" is="leader.type=commander and not out_of_command"/>
  <fact id="cb" of="situation" label="Command bonus" min="0" max="2" lasts="turn" ruling="R4"
        default="if(type=commander, bonus, if(in_command, leader.bonus, 0))"/>
  <role id="escort" label="unit he has joined" lasts="game" ruling="H11"
        map="filter(occupants, type=commander and it.type != commander)"/>
  <role id="general" inverse="escort" max="9" ruling="H11"
        map="filter(occupants, type != commander and it.type=commander)" label="commander with it"/>
  <note id="commanders" title="Commanders" ruling="H11" replaces="verb.join general escort in_command cb">
    A unit in command has its commander's CB. He may join a unit, and cannot then be picked out. He is lost if hit or
    caught alone, or with a unit that he has joined.
  </note>

  <!-- The ground, and what the umpire judges -->

  <fact id="terrain" of="place" label="Terrain" default="open" ruling="H1">
    <option id="open" label="Open ground" look="open"/>
    <option id="field" label="Fields" look="field"/>
    <option id="wood" label="Wood" look="wood"/>
    <option id="rough" label="Rough ground" look="rough"/>
    <option id="marsh" label="Marsh" look="marsh"/>
    <option id="buildings" label="Buildings" look="town"/>
    <option id="earthworks" label="Earthworks" look="fort"/>
    <option id="water" label="Deep water" look="water"/>
    <class id="hard_going" label="difficult terrain" is="wood rough marsh buildings earthworks"/>
  </fact>
  <fact id="height" of="place" label="Height" min="0" max="9" default="0" ruling="H1"/>
  <fact id="road" of="place" label="on a road" look="road"/>
  <fact id="damage" of="place" label="Hits on its cover" min="0" max="6" default="0" ruling="H6"/>
  <fact id="boundary" of="edge" label="Boundary" default="none" ruling="H1">
    <option id="none" label="No boundary"/>
    <option id="hedge" label="Hedge" look="hedge"/>
    <option id="wall" label="Wall" look="wall"/>
    <option id="stream" label="Stream" look="stream"/>
  </fact>

  <!-- Cover in grades: 2 is formal and 1 informal. Every third hit from guns takes one away. -->
  <constant id="hits_to_breach" value="3" ruling="H6"/>
  <fact id="cover_grade" ruling="H6"
        is="if(terrain=buildings|earthworks or boundary=wall, 2, number(terrain=wood or boundary=hedge))
            - damage / hits_to_breach"/>
  <fact id="cover" of="situation" label="Cover" default="if(cover_grade >= 2, formal, if(cover_grade=1, informal, none))">
    <option id="none" label="in the open"/>
    <option id="informal" label="behind informal cover"/>
    <option id="formal" label="behind formal cover"/>
  </fact>
  <note id="cover_kinds" title="Cover" ruling="H6" replaces="cover_grade cover">
    A hedge, fence or wood is informal cover (grade 1). A wall, house or earthwork has grade 2, and 2 or more is formal.
    It drops a grade for every {hits_to_breach} hits by guns on the cover itself.
  </note>
  <note id="uncovered" title="No cover" ruling="E16">For horse, a march column or a hedgehog, under fire or in melee.</note>

  <note id="slopes" title="Slope" ruling="R2" replaces="slope opposite_slope">
    The higher unit fights downhill, and its enemy uphill.
  </note>
  <fact id="slope" of="situation" label="Slope" ruling="R2"
        default="if(height > foe.height, downhill, if(foe.height > height, uphill, level))">
    <option id="level" label="on the level"/>
    <option id="uphill" label="fighting uphill"/>
    <option id="downhill" label="fighting downhill"/>
  </fact>
  <fact id="flanked" of="situation" label="taken in flank or rear" lasts="turn" ruling="H9"
        map="bearing >= 90"/>
  <fact id="in_view" of="situation" label="has the target in sight, within 45° of ahead" default="yes" ruling="H5"
        map="bears_on_foe and sight"/>
  <fact id="bears_on_foe" label="has the target in its arc" is="45 >= bearing or formation=hedgehog" ruling="H5"
        caption="within 45° of straight ahead; a hedgehog fires all round"/>
  <!-- On a table the umpire rules on arc and sight together. -->
  <fact id="arc_or_sight" is="if(on_map, if(bears_on_foe, out_of_sight, out_of_arc), out_of_either)">
    <option id="out_of_arc" label="arc"/> <option id="out_of_sight" label="sight"/>
    <option id="out_of_either" label="arc or its sight"/>
  </fact>
  <fact id="range" of="pair" label="Range" min="0" max="1000" distance="yes" map="distance" ruling="E10"/>
  <fact id="gap" of="pair" label="Distance to charge" min="0" max="1000" distance="yes" lasts="turn"
        map="if(open_ground, distance, max(0, distance - 6))"/>

  <!-- Results, and what is remembered during a turn -->

  <fact id="moved" label="has moved" lasts="turn" quiet="yes"/>
  <fact id="busy" label="has spent its turn" lasts="turn" quiet="yes"/>
  <fact id="charging" label="charging" lasts="turn" quiet="yes"/>
  <fact id="shot_down" label="MP lost to fire this turn" min="0" max="99" default="0" lasts="turn" quiet="yes"/>
  <fact id="just_routed" label="routed this turn" lasts="turn" quiet="yes"/>

  <effect id="hits" label="loses # MP" severity="1" change="mp = mp - amount"/>
  <effect id="under_fire" change="shot_down = shot_down + amount" quiet="yes"/>
  <effect id="battered" label="# hit on the cover" plural="# hits on the cover" change="damage = damage + amount"/>
  <effect id="spent" change="busy = yes" merge="worst" quiet="yes"/>
  <settle id="worn_out" when="0 >= mp" then="destroyed general.destroyed" caption="No MP left" ruling="H2 H11"/>

  <!-- Movement -->

  <fact id="gait" of="step" label="Kind of move" default="ordinary">
    <option id="ordinary" label="an ordinary move"/>
    <option id="charge" label="a charge"/>
    <option id="withdrawal" label="a compulsory withdrawal"/>
    <option id="rout" label="a rout"/>
  </fact>
  <!-- On a map, ordered moves pay for roads and bad ground square by square: see the board. -->
  <fact id="by_road" of="situation" label="wholly on a road" lasts="turn" default="road" map="no"/>
  <fact id="difficult" of="situation" label="in difficult terrain" lasts="turn"
        default="terrain=hard_going and (gait=withdrawal|rout or not by_road)" map="gait=withdrawal|rout and terrain=hard_going"/>

  <note id="move_readings" phase="movement" ruling="E19 E26">
    An empty limber is artillery, so it adds no CB.
  </note>
  <grid id="movement" title="Move dice" phase="movement" corner-label="Troops">
    <column key="line" label="Line" gives="dice" distance="yes"/>
    <column key="march_column" label="March column" gives="dice" distance="yes"/>
    <column key="charge" label="Charge, in line" distance="yes" signed="yes"/>
    <row key="infantry" label="Infantry" when="type=infantry" cells="1d6 2d6 5"/>
    <row key="foot_dragoons" label="Dragoons on foot" when="type=foot_dragoons" cells="2d6 3d6 5"/>
    <row key="mounted_dragoons" label="Mounted dragoons" when="type=mounted_dragoons" cells="3d6 4d6 10" ruling="E17"/>
    <row key="cuirassiers" label="Cuirassiers, harquebusiers" when="type=cuirassiers" cells="3d6 4d6 10"/>
    <row key="trotters" label="Trotters, gallopers" when="type=trotters|gallopers" cells="3d6 4d6 15" ruling="E18"/>
    <row key="light_gun" label="Light guns, limbered" when="type=light_gun" cells="3d6 - -"/>
    <row key="medium_gun" label="Medium guns, limbered" when="type=medium_gun" cells="2d6 - -"/>
    <row key="heavy_gun" label="Heavy guns, limbered" when="type=heavy_gun" cells="1d6 - -"/>
    <row key="limber" label="Empty limber" when="type=limber" cells="4d6 - -"/>
    <row key="wagons" label="Wagons" when="type=wagons" cells="3d6 - -"/>
    <row key="commander" label="Lone commander" when="type=commander" cells="4d6 - -"/>
    <cell row="foot_dragoons" column="charge" ruling="R6"/>
  </grid>
  <table id="multiplier" title="Multiply the move by" phase="movement" ruling="R6">
    <row id="road" when="gait=ordinary and formation=march_column and by_road" then="2" caption="March column on a road"/>
    <row id="withdrawal" when="gait=withdrawal" then="2" caption="Compulsory withdrawal"/>
    <row id="rout" when="gait=rout" then="3" caption="Rout"/>
    <row id="other" others="yes" then="1" caption="Any other move"/>
  </table>
  <sum id="move_basis" title="Move before dice" sheet="no" distance="yes">
    <row id="mp" add="mp" caption="MP"/>
    <row id="cb" add="cb" when="type != guns|limber" caption="Command bonus"/>
    <row id="charge" add="movement.charge" when="gait=charge" caption="Charge bonus"/>
  </sum>
  <note id="changing" phase="movement" ruling="H4 H13"
        replaces="verb.move verb.face verb.line verb.column verb.hedgehog verb.limber verb.unlimber verb.mount
                  verb.dismount free difficult effect.forms_line effect.forms_column effect.forms_hedgehog
                  effect.limbers effect.unlimbers effect.mounts effect.dismounts move_basis">
    A steady unit that is not in melee may move, turn or charge; or it may change formation, limber, unlimber, or
    (dragoons) mount or dismount, which takes its whole turn. A hedgehog needs pikes. A road is not difficult terrain,
    except in a withdrawal or rout,
    and speeds only an ordinary move.
  </note>

  <effect id="moves" label="moves # cm" distance="yes" action="move" change="moved = yes"/>
  <effect id="leaves" unlink="escort" quiet="yes"/>
  <effect id="turns" label="turns" action="face" change="moved = yes"/>
  <effect id="forms_line" label="forms line" change="formation = line, busy = yes"/>
  <effect id="forms_column" label="forms march column" change="formation = march_column, busy = yes"/>
  <effect id="forms_hedgehog" label="forms hedgehog" merge="worst" change="formation = hedgehog, busy = yes"/>
  <effect id="limbers" label="limbers up" change="limbered = yes, busy = yes"/>
  <effect id="unlimbers" label="unlimbers" change="limbered = no, busy = yes"/>
  <effect id="mounts" label="mounts" change="type = mounted_dragoons, busy = yes"/>
  <effect id="dismounts" label="dismounts" change="type = foot_dragoons, busy = yes"/>

  <procedure id="pace" title="Move distance" parties="1" phase="movement">
    <let id="basis" is="move_basis"
         caption="Add MP and CB, in cm; artillery adds no CB. A charge adds its bonus from Move dice."/>
    <apply id="no_bonus" when="type=limber and cb > 0" then="nothing" label="An empty limber adds no CB" ruling="E26"/>
    <roll id="thrown" when="type != guns or limbered" label="Thrown"
          dice="if(formation=march_column, movement.march_column, movement.line)"
          caption="Add the Move dice, except for manhandled guns."/>
    <apply id="manhandled" when="type=guns and not limbered" then="nothing" label="Manhandled, so no dice"/>
    <let id="multiplied" when="multiplier > 1" is="(basis + thrown) * multiplier" otherwise="basis + thrown" label="Multiplied"
         caption="Multiply the move, if the table gives more than 1."/>
    <let id="halved" when="difficult" is="multiplied / 2" otherwise="multiplied" label="Halved in difficult terrain"
         caption="In difficult terrain, halve it (rounding down)."/>
    <let id="allowance" is="halved" label="May move, in cm" caption="-"/>
  </procedure>

  <fact id="length" of="order" label="Length of move" min="1" max="1000" distance="yes" default="1000"/>
  <procedure id="move" title="Move" parties="1" phase="movement">
    <require id="stands" that="formation != hedgehog" else="a hedgehog cannot move" ruling="E19"
             caption="A hedgehog stands still."/>
    <call id="pace" procedure="pace" take="allowance" caption="Others go up to their Move distance."/>
    <apply id="goes" then="moves=min(length, allowance) leaves" caption="-"/>
  </procedure>

  <!-- Charges -->

  <role id="chargers" label="units charging it" max="100" is="filter(threats, it.aims.charge(self))"/>
  <fact id="unlisted" label="a charge that the table does not list" ruling="E20"
        is="not foe.engaged and ((type=foot and foe.type=mounted) or (type=foot_dragoons and foe.type=foot_dragoons)
            or (type=mounted_dragoons and foe.type=mounted_dragoons))"/>

  <note id="unlisted" title="Others" phase="charges" ruling="E20" replaces="unlisted charge_factor">
    A charge that is not listed has no modifier.
  </note>
  <grid id="charge_test" title="Charge modifier" phase="charges" corner="charge" corner-label="Charge" signed="yes">
    <column key="modifier" label="Modifier" signed="yes"/>
    <row key="foot_v_foot" label="Infantry at infantry" when="type=infantry and foe.type=infantry" cells="0"/>
    <row key="foot_v_foot_dragoons" label="Infantry at dragoons on foot" when="type=infantry and foe.type=foot_dragoons" cells="5"/>
    <row key="foot_dragoons_v_foot" label="Dragoons on foot at infantry" when="type=foot_dragoons and foe.type=infantry"
         cells="-10"/>
    <row key="horse_v_horse" label="Horse at horse" when="type=horse and foe.type=horse" cells="0"/>
    <row key="horse_v_mounted_dragoons" label="Horse at mounted dragoons" when="type=horse and foe.type=mounted_dragoons"
         cells="5"/>
    <row key="mounted_dragoons_v_horse" label="Mounted dragoons at horse" when="type=mounted_dragoons and foe.type=horse"
         cells="-10"/>
    <row key="mounted_v_pikeless" label="Mounted at foot without pikes" when="type=mounted and foe.type=pikeless" cells="5"/>
    <row key="mounted_v_p1m3" label="Mounted at 1P:3M" when="type=mounted and foe.type=p1m3" cells="-6"/>
    <row key="mounted_v_p1m2" label="Mounted at 1P:2M" when="type=mounted and foe.type=p1m2" cells="-8"/>
    <row key="mounted_v_p1m1" label="Mounted at 1P:1M" when="type=mounted and foe.type=p1m1" cells="-10"/>
    <row key="mounted_v_p2m1" label="Mounted at 2P:1M" when="type=mounted and foe.type=p2m1" cells="-12"/>
    <row key="mounted_v_p3m1" label="Mounted at 3P:1M" when="type=mounted and foe.type=p3m1" cells="-14"/>
    <row key="mounted_v_hedgehog" label="Mounted at a hedgehog" when="type=mounted and foe.type=pikes and foe.formation=hedgehog"
         overrides="mounted_v_p1m3 mounted_v_p1m2 mounted_v_p1m1 mounted_v_p2m1 mounted_v_p3m1" cells="-15"/>
    <row key="foot_v_guns" label="Foot at guns" when="type=foot and foe.type != troops" cells="-2"/>
    <row key="mounted_v_guns" label="Mounted at guns" when="type=mounted and foe.type != troops" cells="-2"/>
    <row key="join_melee" label="Joining a melee" when="foe.engaged" overrides="all" cells="0"/>
    <impossible when="unlisted or type != troops"/>
    <footnote ruling="E20">Wagons, limbers and commanders count as guns.</footnote>
    <footnote>Only a line may charge. The modifier goes on its total melee factor.</footnote>
  </grid>
  <sum id="charge_factor" title="Score to charge" sheet="no">
    <row id="melee" add="melee_factor"/>
    <row id="modifier" add="charge_test" when="not unlisted" caption="Charge modifier"/>
  </sum>
  <note id="reacting" phase="charges" ruling="H5 H7 H8" replaces="phase.charges verb.charge verb.react chargers">
    Declare charges, by foot or mounted in line with the target in their arc. Pikes so ordered try to form hedgehog
    against horse. Chargers test, then move. A steady unit charged from the front, that is not charging or otherwise
    busy, then fires.
  </note>

  <effect id="charges" label="charges" change="charging = yes"/>
  <effect id="stands" label="will not charge, and stands" action="fail"/>
  <effect id="falls_short" label="falls short" action="fail"/>
  <effect id="closes" label="reaches the enemy" action="engage"/>
  <effect id="engages" action="engage" quiet="yes"/>

  <procedure id="charge_test" ruling="H8" title="Charge test" phase="charges">
    <require id="able" that="type=troops" else="{type} cannot charge" caption="-"/>
    <require id="in_line" that="formation=line" else="only a line may charge, not a {formation}" caption="-"/>
    <let id="slope" for="a" when="slope=level" is="opposite_slope" caption="-"/>
    <let id="need" is="charge_factor" label="Score needed" caption="-"/>
    <roll id="die" dice="1d20" label="Die" ruling="R1"/>
    <let id="passed" is="die=1 or (20 > die and need >= die)" ruling="H3"
         caption="It charges on no more than its total melee factor plus the Charge modifier. A 1 always passes, and
                  20 or more fails."/>
    <apply id="if_passed" when="passed" then="charges" label="Passes" ruling="H8" caption="-"/>
    <apply id="if_failed" when="not passed" then="stands" label="Fails" ruling="H8"
           caption="Otherwise it stands still."/>
  </procedure>

  <procedure id="charge_move" ruling="H8" title="Charge" phase="charges"
             caption="Find its Move distance, with the charge bonus. If that covers the gap (half of it, rounded up,
                      if they charge each other) it is in melee; otherwise it falls short.">
    <call id="pace" procedure="pace" with="gait=charge" take="allowance"/>
    <apply id="on_map" when="on_map" then="moves=allowance engages" label="Charges"/>
    <let id="to_cover" when="not on_map" is="if(foe.charging and foe.aims.charge, up(gap / 2), gap)"
         label="Distance to cover, in cm" ruling="H8"/>
    <apply id="home" when="not on_map and allowance >= to_cover" then="moves=to_cover closes" label="Far enough"/>
    <apply id="short" when="not on_map and to_cover > allowance" then="moves=allowance falls_short" label="Not far enough"/>
  </procedure>

  <procedure id="form_hedgehog" title="Forming hedgehog in haste" parties="1" phase="charges" ruling="H7"
             caption="Pikes form it if they pass a Morale roll.">
    <require id="pikes" that="type=pikes" else="only foot with pikes can form a hedgehog"/>
    <call id="roll" procedure="morale_roll" take="passed"/>
    <apply id="if_passed" when="passed" then="forms_hedgehog" label="In time"/>
    <apply id="if_failed" when="not passed" then="nothing" label="Too slow"/>
  </procedure>

  <!-- Fire -->

  <constant id="AUTO" value="100" ruling="R8"/>
  <note id="scores" title="Fire tables" ruling="R1 R8 E10 E13 E24" replaces="to_guns to_muskets band to_hit in_range">
    Round the range up. Guns find their band from it; then read the column for the target. Wagons are a small target.
  </note>

  <note id="firing" title="Who fires" phase="fire" ruling="H5" replaces="verb.fire armed">
    A steady unit that has not charged or changed formation, at a target in its arc and sight, and not in melee. Guns
    must be unlimbered and not have moved; they alone may fire at cover.
  </note>
  <grid id="artillery_bands" title="Artillery range bands" phase="fire" find="range" corner="band" corner-label="Band"
        distance="yes">
    <column key="light" label="Light" when="type=light_gun"/>
    <column key="medium" label="Medium" when="type=medium_gun"/>
    <column key="heavy" label="Heavy" when="type=heavy_gun"/>
    <row key="1" cells="0-8   0-11  0-14"/>
    <row key="2" cells="9-15  12-23 15-27"/>
    <row key="3" cells="16-23 24-34 28-41"/>
    <row key="4" cells="24-30 35-45 42-54"/>
    <row key="5" cells="31-38 46-56 55-68" label="5 (B)" ruling="E23"/>
    <row key="6" cells="39-45 57-68 69-81" label="6 (C)" ruling="E23"/>
    <impossible when="type != guns"/>
  </grid>

  <!-- How a unit looks to gunners, and to musketeers: the columns of the two tables. -->
  <fact id="to_guns" label="Target, for guns"
        is="if(is_place, cover, if(formation=march_column, march_column, if(formation=hedgehog or type=mounted, hedgehog_or_horse,
            if(type=infantry, if(cover=formal, line_formal, if(cover=informal, line_informal, line_open)),
                              if(cover=formal, small_formal, if(cover=informal, small_informal, small_open))))))">
    <option id="line_open"/> <option id="line_informal"/> <option id="line_formal"/>
    <option id="small_open"/> <option id="small_informal"/> <option id="small_formal"/>
    <option id="march_column"/> <option id="hedgehog_or_horse"/> <option id="cover"/>
  </fact>
  <fact id="to_muskets" label="Target, for small arms" ruling="E13"
        is="if(formation=march_column, march_column, if(formation=hedgehog or type=mounted, horse_line,
            if(type=infantry, if(cover=formal, line_formal, if(cover=informal, line_informal, line_open)),
                              if(cover=formal, guns_formal, if(cover=informal, guns_informal, guns_open)))))">
    <option id="line_open"/> <option id="line_informal"/> <option id="line_formal"/>
    <option id="march_column"/> <option id="horse_line"/>
    <option id="guns_open"/> <option id="guns_informal"/> <option id="guns_formal"/>
  </fact>

  <fact id="band" label="Range band" is="artillery_bands"/>
  <grid id="artillery_fire" title="Artillery fire" phase="fire" rows="band" columns="foe.to_guns" corner="band" corner-label="Band">
    <column key="line_open" label="Infantry line / Open"/>
    <column key="line_informal" label="Infantry line / Informal"/>
    <column key="line_formal" label="Infantry line / Formal"/>
    <column key="small_open" label="Small target / Open"/>
    <column key="small_informal" label="Small target / Informal"/>
    <column key="small_formal" label="Small target / Formal"/>
    <column key="march_column" label="March column"/>
    <column key="hedgehog_or_horse" label="Hedgehog, horse"/>
    <column key="cover" label="Cover itself" ruling="R7"/>
    <row key="1" cells="AUTO 10 8  8 6 4  AUTO AUTO AUTO"/>
    <row key="2" cells="10   8  6  6 4 2  12   11   13"/>
    <row key="3" cells="8    6  4  4 2 1  10   9    11"/>
    <row key="4" cells="6    4  2  2 1 0  8    7    9"/>
    <row key="5" cells="4    2  1  1 0 0  6    5    7" label="5 (B)" ruling="E23"/>
    <row key="6" cells="2    1  0  0 0 0  4    3    5" label="6 (C)" ruling="E23"/>
    <impossible when="not has(band)"/>
    <trend fact="band" falls="yes"/>
    <footnote>Small targets: dragoons on foot, guns, teams and lone commanders.</footnote>
  </grid>

  <grid id="weapons" title="Small-arms ranges" phase="fire" corner-label="Up to">
    <column key="effective" label="Effective" distance="yes"/>
    <column key="extreme" label="Extreme" distance="yes"/>
    <row key="musket" label="Musket" when="type != mounted" cells="8 20"/>
    <row key="pistol" label="Pistol (mounted)" when="type=mounted" cells="5 12" ruling="E15"/>
    <cell row="musket" column="effective" ruling="E9"/>
  </grid>
  <table id="firer" title="Firer's step at effective range" sheet="no">
    <row id="musket_only" when="type=musket_only" then="1"/>
    <row id="p1m3" when="type=p1m3" then="2"/>
    <row id="p1m2" when="type=p1m2" then="3"/>
    <row id="p1m1" when="type=p1m1" then="4"/>
    <row id="p2m1" when="type=p2m1" then="5"/>
    <row id="p3m1" when="type=p3m1" then="6"/>
    <row id="foot_dragoons" when="type=foot_dragoons" then="7"/>
    <row id="mounted" when="type=mounted and type != gallopers" then="8"/>
    <row id="hedgehog" when="formation=hedgehog" then="9" overrides="all"/>
    <row id="column" when="formation=march_column" then="-" overrides="all" ruling="E14"/>
    <row id="unarmed" others="yes" then="-" ruling="E14"/>
  </table>
  <fact id="fire_step" label="Firer's step" is="firer + if(range > weapons.effective, 2, 0)"
        caption="its row in Small arms: 2 further down beyond effective range"/>
  <grid id="small_arms" title="Small arms" phase="fire" rows="fire_step" columns="foe.to_muskets" corner="step"
        corner-label="Firer">
    <column key="line_open" label="Infantry line / Open"/>
    <column key="line_informal" label="Infantry line / Informal"/>
    <column key="line_formal" label="Infantry line / Formal"/>
    <column key="march_column" label="March column"/>
    <column key="horse_line" label="Horse in line"/>
    <column key="guns_open" label="Guns, commander / Open"/>
    <column key="guns_informal" label="Guns, commander / Informal"/>
    <column key="guns_formal" label="Guns, commander / Formal"/>
    <row key="1"  cells="14 12 10  16 15  11 9 7" label="Muskets only"/>
    <row key="2"  cells="12 10 8   14 13  9  7 5" label="1P:3M"/>
    <row key="3"  cells="10 8  6   12 11  7  5 3" label="1P:2M, or muskets only at extreme"/>
    <row key="4"  cells="8  6  5   10 9   5  3 1" label="1P:1M, or 1P:3M at extreme"/>
    <row key="5"  cells="6  5  4   8  7   3  1 0" label="2P:1M, or 1P:2M at extreme"/>
    <row key="6"  cells="5  4  3   6  5   1  0 0" label="3P:1M, or 1P:1M at extreme"/>
    <row key="7"  cells="4  3  2   5  3   0  0 0" label="Dragoons on foot, or 2P:1M at extreme"/>
    <row key="8"  cells="3  2  1   4  1   0  0 0" label="Mounted, or 3P:1M at extreme"/>
    <row key="9"  cells="2  1  0   3  0   0  0 0" label="Hedgehog, or dragoons at extreme"/>
    <row key="10" cells="1  0  0   2  0   0  0 0" label="Mounted at extreme"/>
    <row key="11" cells="0  0  0   1  0   0  0 0" label="Hedgehog at extreme"/>
    <impossible when="not has(fire_step)"/>
    <trend fact="fire_step" falls="yes"/>
    <footnote ruling="E13 E14">Gallopers, Highlanders, clubmen and march columns do not fire. A hedgehog is shot at as horse;
      dragoons on foot, limbers and wagons as guns.</footnote>
  </grid>

  <fact id="armed" label="able to fire" is="if(type=guns, not limbered, has(firer))"/>
  <fact id="in_range" label="in range" is="if(type=guns, has(band), weapons.extreme >= range)"/>
  <fact id="to_hit" label="Score to hit" is="if(type=guns, artillery_fire, small_arms)"/>

  <procedure id="fire" title="Fire" phase="fire">
    <require id="unlimbered" that="not limbered" else="limbered guns cannot fire" caption="-"/>
    <require id="armed" that="armed" else="{type} in {formation} cannot fire" ruling="E14" caption="-"/>
    <require id="at_cover" that="type=guns or not foe.is_place" else="only guns can batter cover" caption="-"/>
    <require id="in_range" that="in_range" else="the target is out of range at {range} cm" caption="-"/>
    <require id="a_chance" that="to_hit > 0" else="the table gives no shot at that target at {range} cm" ruling="E24"
             caption="Find the score in Artillery fire or Small arms; 0 is no shot."/>
    <let id="gun_range" when="type=guns" is="range" label="Range, in cm"/>
    <let id="extreme" when="type != guns and range > weapons.effective" is="range" label="At extreme range, in cm"/>
    <let id="need" is="to_hit" caption="-"/>
    <apply id="borrowed" for="b" then="nothing" label="It has no column, and borrows this one" ruling="E13"
           when="not is_place and formation != march_column and (type=wagons
                 or (foe.type != guns and (type=foot_dragoons|limber or limbered or formation=hedgehog)))"/>
    <let id="at_most" when="need != AUTO" is="need" label="Hits on at most"/>
    <roll id="die" when="need != AUTO" dice="1d20" label="Die" ruling="R1"
          caption="Unless it is AUTO ({AUTO}), roll a D20."/>
    <let id="loss" ruling="H5" is="if(need=AUTO, 2, number(need >= die))"
         caption="That score or less hits, and takes 1 MP; AUTO ({AUTO}) takes 2."/>
    <apply id="miss" when="loss=0" then="nothing" label="A miss"/>
    <apply id="on_cover" when="loss > 0 and foe.is_place" then="foe.battered" label="A hit" ruling="H6"
           caption="On cover, it counts as a hit on that."/>
    <apply id="on_troops" when="loss > 0 and not foe.is_place" label="A hit" ruling="H5"
           then="foe.hits=loss foe.under_fire=loss foe.destroyed=number(foe.type=commander)"
           caption="A lone commander who is hit is lost."/>
  </procedure>

  <procedure id="defensive_fire" title="Fire at the chargers" phase="charges" ruling="H5" simultaneous="yes"
             caption="Fire at the closest range. That is the unit's turn spent.">
    <let id="range" is="0"/>
    <call id="volley" when="to_hit > 0" procedure="fire" with="range=0"/>
    <apply id="no_shot" when="to_hit=0" then="nothing" label="The table gives it no shot"/>
    <apply id="fired" then="spent"/>
  </procedure>

  <!-- Melee -->

  <fact id="opposite_slope" like="slope" is="if(foe.slope=uphill, downhill, if(foe.slope=downhill, uphill, level))"/>
  <fact id="outflanked" label="flanked by any enemy" is="flanked or any(opponents, flanked(it))" ruling="H9"/>
  <fact id="as_column" label="in march column or flanked" is="formation=march_column or (outflanked and formation=line)"/>
  <fact id="as_line" label="in line and facing its enemy" is="formation=line and not outflanked"/>
  <fact id="against" label="What it strikes at" ruling="R3 E16"
        is="if(formation=hedgehog, if(foe.type=mounted, horse_v_hedgehog, foot_v_hedgehog),
            if(foe.formation=hedgehog, if(type=mounted, horse_v_hedgehog, foot_v_hedgehog),
            if(foe.type=mounted or foe.formation=march_column or foe.cover=none, open, if(foe.cover=formal, formal, informal))))">
    <option id="open"/> <option id="informal"/> <option id="formal"/>
    <option id="foot_v_hedgehog"/> <option id="horse_v_hedgehog"/>
  </fact>

  <note id="fighting" phase="melee" ruling="H9 R3" replaces="phase.melee against strikes outflanked as_column as_line">
    Each unit strikes the opponent nearest its front, unless routing. A flanked line uses a march column's row; with a
    single opponent it turns to face afterwards. If either is a hedgehog use those columns, and otherwise the enemy's
    cover.
  </note>
  <grid id="melee" title="Melee factors" phase="melee" columns="against slope" corner="striker" corner-label="Striker">
    <column key="open.level" label="Enemy in the open / L"/>
    <column key="open.uphill" label="Enemy in the open / U"/>
    <column key="open.downhill" label="Enemy in the open / D"/>
    <column key="informal.level" label="In informal cover / L"/>
    <column key="informal.uphill" label="In informal cover / U"/>
    <column key="informal.downhill" label="In informal cover / D"/>
    <column key="formal.level" label="In formal cover / L"/>
    <column key="formal.uphill" label="In formal cover / U"/>
    <column key="formal.downhill" label="In formal cover / D"/>
    <column key="foot_v_hedgehog.level" label="Foot and hedgehog / L"/>
    <column key="foot_v_hedgehog.uphill" label="Foot and hedgehog / U"/>
    <column key="foot_v_hedgehog.downhill" label="Foot and hedgehog / D"/>
    <column key="horse_v_hedgehog.level" label="Horse and hedgehog / L"/>
    <column key="horse_v_hedgehog.uphill" label="Horse and hedgehog / U"/>
    <column key="horse_v_hedgehog.downhill" label="Horse and hedgehog / D"/>
    <row key="musket_only" label="Muskets only" when="type=musket_only and as_line"
         cells="2  1  4    1  0  2    0 0 1    3  1  5    -  -  -"/>
    <row key="p1m3" label="1P:3M" when="type=p1m3 and as_line"
         cells="3  1  5    1  0  0    0 0 0    5  3  6    -  -  -"/>
    <row key="p1m2" label="1P:2M" when="type=p1m2 and as_line"
         cells="4  2  6    2  1  4    1 0 2    5  3  7    -  -  -"/>
    <row key="p1m1" label="1P:1M" when="type=p1m1 and as_line"
         cells="6  4  8    4  2  6    2 1 4    7  5  9    -  -  -"/>
    <row key="p2m1" label="2P:1M" when="type=p2m1 and as_line"
         cells="8  6  10   6  4  8    4 2 6    9  7  11   -  -  -"/>
    <row key="p3m1" label="3P:1M" when="type=p3m1 and as_line"
         cells="10 8  12   8  6  10   6 4 8    11 9  13   -  -  -"/>
    <row key="foot_dragoons" label="Dragoons on foot" when="type=foot_dragoons and as_line"
         cells="2  1  4    1  0  2    0 0 1    3  1  5    -  -  -"/>
    <row key="highlanders" label="Highlanders" when="type=highlanders and as_line"
         cells="6  4  8    4  2  6    2 1 4    7  5  9    -  -  -"/>
    <row key="clubmen" label="Clubmen" when="type=clubmen and as_line"
         cells="4  2  6    2  0  1    0 0 0    6  4  7    -  -  -"/>
    <row key="foot_column" label="Foot, as a march column" when="type=foot and as_column"
         cells="1  0  2    0  0  0    0 0 0    0  0  0    -  -  -"/>
    <row key="hedgehog" label="Hedgehog" when="formation=hedgehog"
         cells="-  -  -    -  -  -    - - -    2  2  2    10 10 10"/>
    <row key="gallopers" label="Gallopers" when="type=gallopers and as_line"
         cells="14 12 16   11 9  12   1 0 0    -  -  -    3  1  3"/>
    <row key="cuirassiers" label="Cuirassiers, harquebusiers" when="type=cuirassiers and as_line"
         cells="12 10 14   9  7  10   1 0 0    -  -  -    2  0  3"/>
    <row key="trotters" label="Trotters" when="type=trotters and as_line"
         cells="11 9  13   8  6  9    1 0 0    -  -  -    1  0  1"/>
    <row key="mounted_dragoons" label="Mounted dragoons" when="type=mounted_dragoons and as_line"
         cells="10 8  12   7  5  8    0 0 0    -  -  -    1  0  1"/>
    <row key="horse_column" label="Horse, as a march column" when="type=mounted and as_column"
         cells="3  1  4    2  1  3    0 0 0    -  -  -    0  0  0"/>
    <impossible when="type != troops"/>
    <trend id="slope" fact="slope" order="uphill level downhill">
      <accept when="type=p1m3 and against=informal" ruling="E2"/>
      <accept when="type=clubmen and against=informal" ruling="E4"/>
      <accept when="type=horse and against=formal" ruling="E7"/>
    </trend>
    <footnote ruling="R2 R3">Each reads its own row, fighting on the level (L), uphill (U) or downhill (D).
      P:M is the ratio of pikes to muskets.</footnote>
    <footnote ruling="H9">The rows for a march column also serve a line that is taken in flank.</footnote>
  </grid>
  <sum id="melee_factor" title="Total melee factor" sheet="no">
    <row id="table" add="melee" caption="Melee factor"/>
    <row id="mp" add="mp / 2" caption="Half its MP" ruling="H8"/>
    <row id="cb" add="cb" when="cb > 0" caption="Command bonus" ruling="H8"/>
  </sum>

  <grid id="foot_impact" title="Impact of foot" phase="melee" rows="type" corner="striker" corner-label="Charger">
    <column key="impact" label="To its roll" signed="yes" ruling="R5"/>
    <row key="musket_only"   cells="0"/>
    <row key="p1m3"          cells="-1"/>
    <row key="p1m2"          cells="-1"/>
    <row key="p1m1"          cells="-1"/>
    <row key="p2m1"          cells="-2"/>
    <row key="p3m1"          cells="-2"/>
    <row key="foot_dragoons" cells="0"/>
    <row key="highlanders"   cells="-2"/>
    <row key="clubmen"       cells="-1"/>
    <impossible when="type != foot"/>
    <footnote ruling="R5">Impact counts in the first round only.</footnote>
  </grid>
  <grid id="horse_impact" title="Impact of horse" phase="melee" rows="type" corner="striker" corner-label="Charger" ruling="E1">
    <column key="horse" label="Against / Horse" when="foe.type=mounted" signed="yes"/>
    <column key="dense_pike" label="Against / 1P:1M or more" when="foe.type=dense_pike" signed="yes"/>
    <column key="thin_pike" label="Against / Fewer pikes" when="foe.type=thin_pike" signed="yes"/>
    <column key="pikeless" label="Against / No pikes" when="foe.type=pikeless" signed="yes"/>
    <row key="gallopers"        cells="-2 - -2 -4"/>
    <row key="trotters"         cells="-1 - -1 -3"/>
    <row key="cuirassiers"      cells="-1 - -1 -3"/>
    <row key="mounted_dragoons" cells="0  - -1 -2"/>
    <impossible when="type != mounted"/>
    <impossible when="foe.type != troops"/>
    <footnote ruling="E22">None against a hedgehog.</footnote>
  </grid>

  <!-- A unit with several enemies strikes only at the one most nearly ahead, or on a table at the first. -->
  <fact id="strikes" label="strikes at this enemy" ruling="H9"
        is="state != routing and (not has(opponents) or foe=pick(opponents, first(bearing(it), 0)))"/>
  <effect id="settles" change="charging = no, flanked = no" quiet="yes"/>
  <effect id="faces" label="turns to face" action="face" ends-contact="no"/>

  <procedure id="melee" title="Melee" phase="melee" simultaneous="yes">
    <let id="overrun" is="a.type != troops or b.type != troops" caption="-"/>
    <apply id="if_overrun" for="both" when="type != troops" then="destroyed general.destroyed" label="Overrun" ruling="E22"
           caption="Guns, wagons and commanders are overrun, and lost."/>
    <let id="slope" for="both" when="slope=level" is="opposite_slope" caption="-"/>
    <let id="fights" for="both" is="not overrun and strikes" caption="-"/>
    <apply id="in_flank" for="both" when="fights and formation=line and outflanked" then="nothing"
           label="Taken in flank, it strikes as a march column" ruling="H9"/>
    <apply id="no_shelter" for="both" when="foe.fights and cover != none and foe.against != informal|formal" then="nothing"
           label="Cover does not help it" ruling="E16"/>
    <let id="need" for="both" when="fights" is="melee_factor" label="Total melee factor" caption="-"/>
    <let id="impact" for="both" when="fights and charging and formation=line and (type=foot or foe.formation != hedgehog)"
         is="first(if(type=foot, foot_impact, horse_impact), 0)" ruling="R5" caption="-"/>
    <roll id="die" for="both" when="fights" dice="1d20" label="Die" ruling="R1" caption="Roll a D20."/>
    <let id="score" for="both" when="impact != 0" is="die + impact" otherwise="die" label="Die after impact"
         caption="A charging line adds its Impact."/>
    <let id="dealt" for="both" when="fights and (die=1 or (20 > die and need >= score))" is="if(need - score >= 10, 2, 1)"
         ruling="H3"
         caption="It hits on no more than its total melee factor; a natural 1 always hits, and 20 or more never. By
                  10 or more, that is 2 hits; otherwise 1."/>
    <apply id="if_hit" for="both" when="dealt=1" then="foe.hits" label="Strikes home" ruling="H9"
           caption="One hit costs the enemy 1 MP."/>
    <apply id="if_hit_hard" for="both" when="dealt=2" then="foe.hits=2" label="Strikes home by 10 or more" ruling="H9"
           caption="Two cost him 2 MP."/>
    <apply id="if_level" when="not overrun and a.dealt = b.dealt" then="nothing" label="Neither loses the round" ruling="H9"/>
    <call id="loser" ruling="H9" for="both" when="foe.dealt > dealt and mp > foe.dealt" procedure="morale" with="mp=mp - foe.dealt"
          label="Loses the round, and tests morale"
          caption="Whoever lost more takes a Morale test, on the MP that are left."/>
    <apply id="later_rounds" for="both" when="charging or flanked" then="settles" caption="-"/>
  </procedure>

  <!-- Morale -->

  <constant id="panic_reach" value="10" distance="yes" ruling="H10"/>
  <constant id="rout_margin" value="5" ruling="H10"/>
  <fact id="near_rout" of="situation" label="near a friend that has just routed" lasts="turn" ruling="H10"
        map="any(friends(3), it.just_routed and panic_reach >= distance(it))"/>
  <!-- It has no default, so that on a table a rout stops the turn until the umpire has looked round it. -->
  <fact id="friends_near" of="situation" label="Friends within 10 cm of this router (mark each one near_rout)" min="0" max="99"
        lasts="turn" map="count(friends(3), panic_reach >= distance(it))" ruling="H10"/>
  <fact id="looked_round" is="on_map or not just_routed or has(friends_near)"/>
  <fact id="panic_about" is="on_map or any(army, it.just_routed and not it.gone)"/>
  <note id="morale_test" phase="morale" ruling="H10"
        replaces="phase.morale looked_round panic_about effect.rallies effect.routs effect.withdraws">
    Test for 2 or more MP shot away this turn, or for being near a friend that has just routed. Then routers that have
    run, and are in command, try to rally.
  </note>
  <note id="near_rout" title="Near a rout" phase="morale" ruling="H10" replaces="friends_near near_rout">
    A rout alarms friends within {panic_reach} cm (on a grid, within 3 squares). Each unit looks within {panic_reach} cm
    (on a grid, within 3 squares) for a friend that routed this turn.
  </note>
  <sum id="nerve" title="Score to hold" sheet="no" ruling="H10">
    <row id="mp" add="2 * mp" caption="Twice its MP"/>
    <row id="cb" add="cb" when="cb > 0" caption="Command bonus"/>
  </sum>

  <effect id="withdraws" label="must withdraw" merge="worst" severity="3" ends-contact="yes"
          change="state = max(state, withdrawing)"/>
  <effect id="routs" label="routs" merge="worst" severity="6" ends-contact="yes" change="state = routing, just_routed = yes"/>
  <effect id="rallies" label="rallies" change="state = steady"/>
  <effect id="falls_back" label="withdraws # cm" distance="yes" action="push" through="yes" change="state = steady, busy = yes"/>
  <effect id="runs" label="runs # cm" distance="yes" action="run" through="yes" off="destroyed" change="busy = yes"/>

  <procedure id="morale_roll" title="Morale roll" parties="1" phase="morale" ruling="H10">
    <let id="need" is="nerve" label="Score needed" caption="-"/>
    <roll id="die" dice="1d20" label="Die"/>
    <let id="passed" is="die=1 or (20 > die and need >= die)" ruling="H3"
         caption="It passes on no more than its score to hold. A 1 always passes, and 20 or more fails."/>
    <let id="missed_by" when="not passed" is="die - need"/>
  </procedure>

  <procedure id="morale" title="Morale test" parties="1" phase="morale" ruling="H10">
    <let id="need" is="nerve" label="Score needed" caption="-"/>
    <roll id="die" dice="1d20" label="Die"/>
    <let id="passed" is="die=1 or (20 > die and need >= die)" ruling="H3"
         caption="It passes on no more than its score to hold. A 1 always passes, and 20 or more fails."/>
    <apply id="if_passed" when="passed" then="nothing" label="Holds"/>
    <apply id="if_failed" when="not passed and rout_margin > die - need" then="withdraws" label="Fails"
           caption="Failure by under {rout_margin} means a withdrawal next turn."/>
    <apply id="if_broken" when="not passed and die - need >= rout_margin" then="routs" label="Fails badly"
           caption="Failure by {rout_margin} or more is a rout."/>
  </procedure>

  <procedure id="rally" title="Rally" parties="1" phase="morale" ruling="H10"
             caption="It is steady again if it passes a Morale roll.">
    <call id="roll" procedure="morale_roll" take="passed"/>
    <apply id="if_passed" when="passed" then="rallies" label="Passes"/>
    <apply id="if_failed" when="not passed" then="nothing" label="Runs on"/>
  </procedure>

  <note id="retreating" title="Going back" phase="retreats" ruling="H10"
        replaces="phase.retreats effect.falls_back effect.runs">
    It passes through friends, and takes the unit's turn. A router that leaves the field is lost.
  </note>
  <procedure id="retreat" ruling="H10" title="Withdrawal or rout" parties="1" phase="retreats" simultaneous="yes">
    <apply id="breaks_ring" when="formation=hedgehog" then="forms_line" label="The hedgehog breaks up" ruling="H4"
           caption="A hedgehog forms line."/>
    <call id="pace" procedure="pace" with="gait=if(state=routing, rout, withdrawal)" take="allowance"
          caption="Find its Move distance, as a withdrawal or a rout."/>
    <apply id="if_withdrawing" when="state != routing" then="falls_back=allowance" label="Compulsory withdrawal"
           caption="Withdrawing, it backs away and is then steady."/>
    <apply id="if_routing" when="state=routing" then="runs=allowance" label="Rout"
           caption="Routing, it turns and runs."/>
  </procedure>

  <!-- Orders -->

  <fact id="free" label="free to take an order" is="state=steady and not busy and not engaged"/>
  <fact id="hindrance" is="if(engaged, fighting, if(state=routing, routing, if(state=withdrawing, withdrawing, spent)))">
    <option id="fighting" label="in a melee"/> <option id="routing" label="routing"/>
    <option id="withdrawing" label="withdrawing"/> <option id="spent" label="done for this turn"/>
  </fact>

  <verb id="charge" phase="charges" slot="action" say="charge|attack {target}" reach="10" ruling="H8"
        help="It tests, then dices for distance. On a table the umpire measures the gap."
        appetite="if(gap > mp + movement.charge + if(type=mounted, 10, 3), 0, if(charge_factor >= 8, 90, 10))">
    <require that="type=troops" else="{type} cannot charge"/>
    <require that="formation=line" else="only a line may charge, not a {formation}"/>
    <require that="free" else="it is {hindrance}"/>
    <require that="in_view" else="{foe} is out of its {arc_or_sight}"/>
    <require that="not has(foe.escort)" else="{foe} is with {foe.escort}: charge that unit"/>
  </verb>
  <verb id="react" label="form hedgehog if charged" say="if charged [by horse] form hedgehog" standing="yes" appetite="30"
        help="Against horse only. It needs a morale roll, and takes the unit's turn." ruling="H7">
    <require that="type=pikes" else="only foot with pikes can form a hedgehog"/>
  </verb>
  <verb id="move" phase="movement" slot="action" group="yes" run="move"
        say="move|march|advance [{length}] [{direction}]; move|march|advance to {destination} [via {via}] [facing {facing}]"
        help="As far as the dice allow, unless you give a length. On a table, add by_road or difficult."
        appetite="if(type=guns, if(limbered or range > 45, 60, 0), if(type=commander, if(range > 20, 80, 0),
                  if(type=foot and armed and in_view and weapons.effective >= range, 5, 90)))">
    <require that="free" else="it is {hindrance}"/>
    <require that="formation != hedgehog" else="a hedgehog cannot move" ruling="E19"/>
  </verb>
  <verb id="face" phase="movement" slot="action" say="face {facing}" then="turns" help="Turns on the spot." appetite="0"
        ruling="H1">
    <require that="free" else="it is {hindrance}"/>
  </verb>
  <verb id="line" label="form line" phase="movement" slot="action" say="form line" then="forms_line" appetite="70" ruling="H4"
        help="It takes the turn.">
    <require that="formation != line" else="it is in line already"/>
    <require that="free" else="it is {hindrance}"/>
  </verb>
  <verb id="column" label="form column" phase="movement" slot="action" say="form [march] column" then="forms_column" appetite="0"
        ruling="H4"
        help="It takes the turn.">
    <require that="type=troops" else="only foot and mounted troops have a formation"/>
    <require that="formation != march_column" else="it is in march column already"/>
    <require that="free" else="it is {hindrance}"/>
  </verb>
  <verb id="hedgehog" label="form hedgehog" phase="movement" slot="action" say="form hedgehog" then="forms_hedgehog" appetite="0"
        ruling="H4"
        help="It takes the turn.">
    <require that="type=pikes" else="only foot with pikes can form a hedgehog"/>
    <require that="formation != hedgehog" else="it is in hedgehog already"/>
    <require that="free" else="it is {hindrance}"/>
  </verb>
  <verb id="limber" phase="movement" slot="action" say="limber [up]" then="limbers" appetite="0" ruling="H4"
        help="It takes the turn.">
    <require that="type=guns and not limbered" else="only unlimbered guns can limber"/>
    <require that="free" else="it is {hindrance}"/>
  </verb>
  <verb id="unlimber" phase="movement" slot="action" say="unlimber" then="unlimbers" appetite="if(45 >= range, 100, 0)" ruling="H4"
        help="It takes the turn.">
    <require that="limbered" else="it is not limbered"/>
    <require that="free" else="it is {hindrance}"/>
  </verb>
  <verb id="mount" phase="movement" slot="action" say="mount [up]" then="mounts" appetite="5" ruling="H4"
        help="It takes the turn.">
    <require that="type=foot_dragoons" else="only dragoons on foot can mount"/>
    <require that="free" else="it is {hindrance}"/>
  </verb>
  <verb id="dismount" phase="movement" slot="action" say="dismount" then="dismounts" appetite="5" ruling="H4"
        help="It takes the turn.">
    <require that="type=mounted_dragoons" else="only mounted dragoons can dismount"/>
    <require that="free" else="it is {hindrance}"/>
  </verb>
  <verb id="join" phase="movement" slot="action" say="join {escort}" appetite="0" ruling="H11"
        help="On a table: a commander rides with that unit until he next moves. On a map, move him onto it.">
    <require that="type=commander" else="only a commander can join a unit"/>
    <require that="not on_map" else="on a map, move him onto the unit"/>
    <require that="escort.type != commander" else="he must join a unit, not another commander"/>
  </verb>
  <verb id="fire" phase="fire" say="fire|shoot [at|on] {target}" target="enemy-or-place" run="fire" standing="yes"
        unordered="on_map and armed and free" reach="if(type=guns, 21, 5)" ruling="H5"
        help="Guns may also fire at a place, to batter its cover.">
    <require that="type=guns or has(firer)" else="{type} in {formation} cannot fire"/>
    <require that="armed" late="yes" else="it is limbered"/>
    <require that="free" late="yes" else="it is {hindrance}"/>
    <require that="type != guns or not moved" else="guns that moved cannot fire"/>
    <require that="not charging" else="it charged this turn"/>
    <require when="foe.is_place" that="type=guns" else="only guns can batter cover"/>
    <require when="not foe.is_place" that="not foe.engaged" late="yes" else="{foe} is in a melee"/>
    <require when="not foe.is_place" that="not has(foe.escort)" late="yes" else="{foe} is with {foe.escort}: fire at that unit"/>
    <require that="in_range" else="{foe} is out of range at {range} cm"/>
    <require that="in_view" else="{foe} is out of its {arc_or_sight}"/>
    <require that="to_hit > 0" else="the table gives no shot at {foe} at {range} cm" ruling="E24"/>
  </verb>
  <verb id="hold" label="hold fire" phase="fire" say="hold [fire]" standing="yes" appetite="0" ruling="H5"
        help="It will not fire even at a charge."/>

  <!-- The turn -->

  <sequence play="simultaneous" ruling="H3">
    <phase id="retreats" title="Retreats" simultaneous="yes" summary="Compulsory withdrawals and routs move first.">
      <each id="retreat" of="unit" when="state != steady" run="retreat"/>
    </phase>
    <phase id="charges" title="Charges" simultaneous="yes" summary="Declare, react, test, move; then the targets fire.">
      <orders id="declare"/>
      <orders id="countercharge" reacts-to="attack" verbs="charge" when="type=mounted" ruling="H8"
              label="mounted troops countercharge"/>
      <each id="react" of="unit" run="form_hedgehog"
            when="ordered.react and free and formation != hedgehog and not ordered.charge and any(chargers, it.type=mounted)"/>
      <each id="test" order="charge" run="charge_test"/>
      <each id="move" order="charge" run="charge_move"/>
      <each id="fire" of="unit" foe="pick(opponents, 0, it.charging and not flanked(it))" run="defensive_fire"
            when="engaged and armed and state=steady and not (busy or charging or ordered.hold)
                  and not any(opponents, not it.charging)"/>
    </phase>
    <phase id="movement" title="Movement" simultaneous="yes" summary="All other moves, and changes of formation.">
      <orders id="orders"/>
    </phase>
    <phase id="fire" title="Fire" simultaneous="yes" summary="Guns and small arms; losses count afterwards.">
      <orders id="orders"/>
    </phase>
    <phase id="melee" title="Melee" simultaneous="yes" summary="One round for each pair in contact.">
      <each id="round" of="contact" run="melee"/>
      <each id="face" of="unit" when="on_map and count(opponents)=1" foe="filter(opponents, bearing(it) > 0)" then="faces"/>
    </phase>
    <phase id="morale" title="Morale" simultaneous="yes" summary="Test for losses to fire and for routs nearby; then rally.">
      <each id="test" of="unit" repeat="yes" run="morale"
            when="looked_round and type != commander and state != routing and (shot_down >= 2 or (near_rout and panic_about))"/>
      <each id="rally" of="unit" when="state=routing and not just_routed and in_command" run="rally"/>
    </phase>
  </sequence>

  <victory turns="12" ruling="H12"
           loses="2 * count(army, it.type != commander and (it.gone or it.state=routing)) >= count(army, it.type != commander)"
           score="objectives - sum(army, it.full_mp - if(it.gone, 0, it.mp))">
    A side is beaten when half its units are lost or in rout. If both break, or time runs out, the smaller loss of MP wins;
    each point of objectives held cancels an MP.
  </victory>

  <note id="closing" ground="grid" phase="movement" ruling="H1" replaces="gap">
    On squares, a charge must cover the distance less 6 cm.
  </note>
  <note id="squares" ground="map" title="The ground" phase="movement" ruling="H1" replaces="board">
    On a grid, a square is 4 cm and a diagonal 6 cm, and holds a unit and any commanders; there are 8 facings, and a step
    is always allowed. Difficult terrain or a boundary doubles a step, unless it is from road to road, which a march
    column takes at half cost. Deep water is closed. The higher MP takes a contested spot. Commanders pass through
    anyone, and anyone passes through them or guns. Higher ground, woods, buildings, foot and horse block sight.
  </note>
  <note id="bases" ground="open" title="On open ground" phase="movement" ruling="H14" replaces="base_width base_depth">
    Measure between nearest points. A line is 12 cm wide, a hedgehog 6 cm and all else 4 cm; a column is 12 cm deep,
    a hedgehog 6 cm and all else 4 cm.
  </note>
  <fact id="base_width" label="Width of its base" distance="yes" ruling="H14"
        is="if(type=troops and formation=line, 12, if(formation=hedgehog, 6, 4))"/>
  <fact id="base_depth" label="Depth of its base" distance="yes" ruling="H14"
        is="if(formation=march_column, 12, if(formation=hedgehog, 6, 4))"/>
  <board grid="square" facings="8" cell="4" diagonal="6" always-one="yes" ruling="H1"
         cost="if(foe.terrain=water, -, if(road and foe.road, if(formation=march_column, distance / 2, distance),
               if(foe.terrain=hard_going or boundary != none, 2 * distance, distance)))"
         stack="type=commander or not any(foe.occupants, it.type != commander)"
         pass="type=commander or foe.type=commander|guns" priority="mp"
         height="height" screen="terrain=wood|buildings" hides="type=troops"
         crest="1" conceals="terrain=wood|buildings and steps > 2" identifies="4 >= steps"
         afar="formation limbered state" frontage="base_width" depth="base_depth"/>

  <!-- What goes on a unit's card, roster line and counter -->

  <profile>
    <figure id="line" label="Move in cm, plus MP / normal" counter="Move + MP" is="movement.line" when="type != guns"/>
    <figure id="column" label="Move in cm, plus MP / column" is="movement.march_column"/>
    <figure id="charge" label="Move in cm, plus MP / charge" says="{movement.line}+{movement.charge}"/>
    <figure id="limbered" label="Move in cm, plus MP / limbered" counter="Move + MP" is="movement.line" when="type=guns"/>
    <figure id="effective" label="Range / effective" is="weapons.effective" when="has(firer)" with="formation=line"/>
    <figure id="extreme" label="Range / extreme" counter="Range" greatest="range" when="armed and in_range"
            with="formation=line, limbered=no"/>
    <figure id="hit_effective" label="Hits a line on / effective" counter="Fire" is="small_arms" when="has(firer)"
            with="formation=line, range=weapons.effective" against="type=p1m2"/>
    <figure id="hit_extreme" label="Hits a line on / extreme" is="small_arms" when="has(firer)"
            with="formation=line, range=weapons.extreme" against="type=p1m2"/>
    <figure id="hit_guns" label="Hits a line on / extreme" is="artillery_fire" when="type=guns"
            with="band=6" against="type=p1m2"/>
    <figure id="level" label="Melee, plus half MP / level" counter="Melee" is="melee" with="formation=line, slope=level"
            against="type=p1m2"/>
    <figure id="uphill" label="Melee, plus half MP / up" is="melee" with="formation=line, slope=uphill" against="type=p1m2"/>
    <figure id="downhill" label="Melee, plus half MP / down" is="melee" with="formation=line, slope=downhill"
            against="type=p1m2"/>
    <special id="commands" when="type=commander and bonus > 0" label="Command bonus"
             says="+{bonus} to the move, melee and morale of his units within {command_reach} cm"/>
    <special id="manhandled" when="type=guns" says="Unlimbered, it moves its MP in cm. It cannot move and fire"/>
    <special id="foot_impact" when="foot_impact != 0" label="Charging" says="{foot_impact} to its melee die"/>
    <special id="on_horse" when="horse_impact != 0" against="type=trotters" label="Charging horse"
             says="{horse_impact} to its melee die"/>
    <special id="on_thin_pike" against="type=p1m2" label="Charging few pikes" says="{horse_impact} to its melee die"/>
    <special id="on_pikeless" against="type=musket_only" label="Charging foot without pikes"
             says="{horse_impact} to its melee die"/>
  </profile>

  <!-- Rulings. R: what the sheet leaves unsaid. E: its oddities. H: house rules. -->

  <ruling id="R1" kind="reading" title="The die">None is named. Easier tasks have larger numbers, which run from 1 to 16, so
    a D20 must come at or under them.</ruling>
  <ruling id="R2" kind="reading" title="L, U and D">The striker is level, fighting uphill or fighting downhill: U is mostly
    two below L, and D two above. A slope given for one side gives the other its opposite.</ruling>
  <ruling id="R3" kind="reading" title="Rows strike, columns are struck">The corner label says the reverse, but the values
    fall as the column's cover improves. A hedgehog has one factor against foot and one against horse.</ruling>
  <ruling id="R4" kind="reading" title="MP and CB">MP is a rating that wears down, not a speed, since the dice already set the
    types apart. In the game that the sheet very probably belongs to, it stands for morale points. CB is the point or two that
    a commander lends.</ruling>
  <ruling id="R5" kind="reading" title="Impact">It is never above 0 and is largest for gallopers, so it comes off the
    charger's die in the first round.</ruling>
  <ruling id="R6" kind="reading" title="Blank cells in the move table">A blank was once merged with the cell above. So
    dragoons on foot charge as infantry do, and the multipliers serve every row.</ruling>
  <ruling id="R7" kind="reading" title="The Cover column">It is the wall or building itself: troops behind cover have columns
    of their own.</ruling>
  <ruling id="R8" kind="reading" title="AUTO">A hit with no roll. It appears only at the shortest range.</ruling>
  <ruling id="E1" kind="reading" title="Impact of horse">Each row has three values for four columns. The missing one is taken
    as dense pike, since any other choice would reward horse for charging it.</ruling>
  <ruling id="E2" kind="reading" title="1P:3M against informal cover">Downhill is printed below level. It is kept here as
    printed; ecw-errata mends it.</ruling>
  <ruling id="E4" kind="reading" title="Clubmen against informal cover">Downhill is printed below level. It is kept here as
    printed; ecw-errata mends it.</ruling>
  <ruling id="E7" kind="reading" title="Horse against formal cover">Three rows score less downhill than on the level. They
    agree with each other, and no slope helps a horse over a wall, so they stand.</ruling>
  <ruling id="E9" kind="reading" title="Muskets at 8 cm">Both bands claim it. It is effective, as the pistol's bands
    suggest.</ruling>
  <ruling id="E10" kind="reading" title="Fractions">The bands leave gaps between whole numbers, so round a range up.</ruling>
  <ruling id="E13" kind="reading" title="Targets that small arms omit">They are grouped as for guns: a hedgehog with horse,
    and dragoons on foot, limbered guns, limbers and wagons with deployed guns. Wagons, which neither table lists, are a small
    target for guns too.</ruling>
  <ruling id="E14" kind="reading" title="Who cannot fire">Gallopers, Highlanders, clubmen and march columns have no row, and so
    no fire.</ruling>
  <ruling id="E15" kind="reading" title="Pistols">The pistol's ranges belong to the mounted row.</ruling>
  <ruling id="E16" kind="reading" title="Who gains from cover">The fire tables list cover only for foot in line and small
    targets. So a column, a hedgehog or horse gains nothing from it, under fire or in melee.</ruling>
  <ruling id="E17" kind="reading" title="Mounted dragoons' move">They have no row, and move as cuirassiers.</ruling>
  <ruling id="E18" kind="reading" title="Trotters and gallopers">One entry runs over both lines, so both add 15 cm, with the
    dice of the horse above.</ruling>
  <ruling id="E19" kind="reading" title="Moves not given">A hedgehog has none, and stands. Commanders and wagons count as
    trained, with 6 MP. The sum has no unit, and is taken as centimetres, like the charge bonus.</ruling>
  <ruling id="E20" kind="reading" title="Charges not listed">Foot at horse, and dragoons at their like, take no modifier. Foot
    charge a hedgehog as they do any infantry. Anything else without a melee row is charged as guns are.</ruling>
  <ruling id="E21" kind="reading" title="Foot without pikes">Highlanders and clubmen are among them, as the impact table
    has it.</ruling>
  <ruling id="E22" kind="reading" title="Those without a melee row">Guns, limbers, wagons and lone commanders are overrun.
    Columns have no impact, nor has horse against a hedgehog; foot keep theirs, which is printed as against any
    infantry.</ruling>
  <ruling id="E23" kind="reading" title="Bands B and C">The letters are not explained. The ranges and scores carry on evenly,
    so they are ordinary fifth and sixth bands.</ruling>
  <ruling id="E24" kind="reading" title="A printed 0">In a fire table it is no shot. In melee it is a factor like any
    other.</ruling>
  <ruling id="E26" kind="reading" title="An empty limber">Artillery of all types adds no command bonus. The limber's row calls it
    artillery, so it adds none either.</ruling>
  <ruling id="H1" kind="house" title="The map">Squares of 4 cm, or 6 cm on the diagonal, hold one unit and any commanders.
    Turning is free, and one square is always allowed. Bad ground or a boundary doubles a step; a road cancels that, and halves
    it for a march column. The higher MP takes a contested square.
    Under fog, crests and cover hide troops, and a distant enemy is known only by his arm.</ruling>
  <ruling id="H2" kind="house" title="Ratings">The sheet uses MP and CB but gives no values. Raw, trained and veteran units
    have 4, 6 and 8 MP. Commanders give 0, 1 or 2 within 15 cm.</ruling>
  <ruling id="H3" kind="house" title="The turn, and the die's ends">Both sides act at once, and all fire falls together, so that
    neither gains by going first. So that no roll is certain, 1 passes and 20 fails whatever is needed.</ruling>
  <ruling id="H4" kind="house" title="Changing formation">It takes the turn, as do limbering and mounting. A hedgehog needs
    pikes, and becomes a line if driven back.</ruling>
  <ruling id="H5" kind="house" title="Fire">The sheet gives no effect for a hit: it costs 1 MP, and AUTO 2. Nobody fires into
    or out of a melee, but a unit charged from the front fires once as the enemy closes.</ruling>
  <ruling id="H6" kind="house" title="Cover">Hedges and woods are informal; walls, buildings and works are formal. Three hits
    lower it a grade, which gives the Cover column its use.</ruling>
  <ruling id="H7" kind="house" title="Hedgehog in haste">Orders are written blind, so pikes may be told to form if horse
    charge them. It needs a morale roll, or horse could never catch foot in line.</ruling>
  <ruling id="H8" kind="house" title="Charges">The total melee factor adds half the MP and the CB to the table, or the larger
    penalties could never be passed. Units that charge each other meet half way, both with impact. Orders are written blind,
    so mounted troops may be told to charge whoever charges them.</ruling>
  <ruling id="H9" kind="house" title="Melee">Each unit strikes once a turn, and routers not at all. Success costs 1 MP, or 2
    if made by 10. A unit taken in flank or rear strikes as a march column until it can turn.</ruling>
  <ruling id="H10" kind="house" title="Morale">The sheet has moves for withdrawal and rout but no test. Roll against twice the
    MP plus CB: failure withdraws, and failure by 5 routs. On a map a withdrawal halts at the edge; a rout goes over it.</ruling>
  <ruling id="H11" kind="house" title="Commanders">One who is alone is lost to any hit or contact. One who has joined a unit
    cannot be picked out, and shares its fate. His units then answer to the army's general.</ruling>
  <ruling id="H12" kind="house" title="Victory">Half the units gone or routing breaks an army. Failing that, losses decide,
    less any objectives, so that ground is worth holding.</ruling>
  <ruling id="H13" kind="house" title="Working out a move">The sheet gives no order for its bonus and multipliers. The bonus comes
    first and the halving last, rounding down. A road is not difficult terrain, but does nothing for a withdrawal or rout.</ruling>
  <ruling id="H14" kind="house" title="Open ground">The sheet gives no base sizes. A line is 12 cm by 4, a column 4 by 12, a
    hedgehog 6 by 6, and anything else 4 by 4. Distances run between nearest points, and a charge must bring the bases to
    touch.</ruling>

  <!-- Casebook. Units are trained (6 MP) with no CB, unless it says otherwise. -->

  <example title="Infantry in line: 6 MP + 1 CB + a 4 is 11 cm" ruling="R4" procedure="move"
           facts="a.type=p1m2 a.cb=1" dice="4" expect="a.moves=11"/>
  <example title="A column on a road: (6 + 3 + 5) doubled is 28 cm" ruling="R6" procedure="move"
           facts="a.type=p1m2 a.formation=march_column a.by_road" dice="3 5" expect="a.moves=28"/>
  <example title="A line gains nothing from a road: 6 + 3" procedure="move" facts="a.type=p1m2 a.by_road" dice="3"
           expect="a.moves=9"/>
  <example title="Dragoons on foot in a wood: (6 + 2 + 5) halved is 6 cm" procedure="move"
           facts="a.type=foot_dragoons a.difficult" dice="2 5" expect="a.moves=6"/>
  <example title="Mounted dragoons in column throw four dice: 6 + 10" ruling="E17" procedure="move"
           facts="a.type=mounted_dragoons a.formation=march_column" dice="1 2 3 4" expect="a.moves=16"/>
  <example title="Limbered medium guns ignore the CB: 6 + 7" procedure="move"
           facts="a.type=medium_gun a.limbered a.cb=2" dice="3 4" expect="a.moves=13"/>
  <example title="Limbered light guns throw three dice: 6 + 6" procedure="move"
           facts="a.type=light_gun a.limbered" dice="1 2 3" expect="a.moves=12"/>
  <example title="Limbered heavy guns throw one: 6 + 2" procedure="move" facts="a.type=heavy_gun a.limbered" dice="2"
           expect="a.moves=8"/>
  <example title="Manhandled guns go their 5 MP" procedure="move" facts="a.type=heavy_gun a.mp=5 a.cb=2" expect="a.moves=5"/>
  <example title="An empty limber ignores the CB: 6 + four dice" ruling="E26" procedure="move" facts="a.type=limber a.cb=2"
           dice="2 2 2 2" expect="a.moves=14"/>
  <example title="Wagons: 6 + three dice" ruling="E19" procedure="move" facts="a.type=wagons" dice="1 1 2" expect="a.moves=10"/>
  <example title="A good commander: 6 + his own 2 + four dice" ruling="H2" procedure="move"
           facts="a.type=commander a.ability=good" dice="6 5 4 3" expect="a.moves=26"/>
  <example title="A line covers 12 cm by 4, and a column 4 by 12" ruling="H14"
           facts="a.type=p1m2 b.type=trotters b.formation=march_column"
           that="base_width=12 and base_depth=4 and foe.base_width=4 and foe.base_depth=12"/>
  <example title="A hedgehog stands" ruling="E19" procedure="move" facts="a.type=p1m1 a.formation=hedgehog" expect="refused"/>
  <example title="A hedgehog withdraws as a line: (4 + 3) doubled" ruling="H4" procedure="retreat"
           facts="a.type=p1m1 a.formation=hedgehog a.mp=4 a.state=withdrawing" dice="3" expect="a.forms_line a.falls_back=14"/>
  <example title="Horse rout through a marsh: (3 + 8) trebled is 33, halved 16" procedure="retreat"
           facts="a.type=trotters a.mp=3 a.state=routing a.terrain=marsh" dice="1 3 4" expect="a.runs=16"/>
  <example title="A road does not speed a rout: (6 + 4) trebled" procedure="retreat"
           facts="a.type=p1m2 a.formation=march_column a.by_road a.state=routing" dice="2 2" expect="a.runs=30"/>
  <example title="Trotters charge 6 + 15 + 9, just the 30 cm" ruling="E18" procedure="charge_move"
           facts="a.type=trotters b.type=p1m2 gap=30" dice="3 3 3" expect="a.moves=30 a.closes"/>
  <example title="Cuirassiers charge 6 + 10 + 9, and fall short of 30 cm" procedure="charge_move"
           facts="a.type=cuirassiers b.type=p1m2 gap=30" dice="3 3 3" expect="a.moves=25 a.falls_short"/>
  <example title="Infantry charge into a wood: (6 + 5 + 4) halved is 7" ruling="H13" procedure="charge_move"
           facts="a.type=p1m2 a.difficult b.type=p1m2 gap=8" dice="4" expect="a.moves=7 a.falls_short"/>

  <example title="Foot at foot: 4 + 3 + 1 CB passes on 8" ruling="R1 H8" procedure="charge_test"
           facts="a.type=p1m2 a.cb=1 b.type=p1m2" dice="8" expect="a.charges"/>
  <example title="The same charge fails on 9" procedure="charge_test" facts="a.type=p1m2 a.cb=1 b.type=p1m2" dice="9"
           expect="a.stands"/>
  <example title="Gallopers at 1P:1M: 14 + 3 − 10 is 7" facts="a.type=gallopers b.type=p1m1" that="charge_factor=7"/>
  <example title="Trotters at clubmen: 11 + 3 + 5 is 19" ruling="E21" facts="a.type=trotters b.type=clubmen"
           that="charge_factor=19"/>
  <example title="Dragoons on foot at infantry: 2 + 3 − 10" facts="a.type=foot_dragoons b.type=p3m1" that="charge_factor=-5"/>
  <example title="Foot at horse: 8 + 3 and no modifier" ruling="E20" facts="a.type=p2m1 b.type=trotters" that="charge_factor=11"/>
  <example title="Cuirassiers at guns: 12 + 3 − 2" facts="a.type=cuirassiers b.type=light_gun" that="charge_factor=13"/>
  <example title="Joining a melee costs nothing, even against pikes: 14 + 3" facts="a.type=gallopers b.type=p3m1 b.engaged"
           that="charge_factor=17"/>
  <example title="Gallopers at a hedgehog: 3 + 3 − 15, but a 1 always passes" ruling="H3" procedure="charge_test"
           facts="a.type=gallopers b.type=p1m2 b.formation=hedgehog" dice="1" expect="a.charges" that="need=-9"/>
  <example title="Gallopers at muskets: 14 + 3 + 5, but a 20 always fails" ruling="H3" procedure="charge_test"
           facts="a.type=gallopers b.type=musket_only" dice="20" expect="a.stands" that="need=22"/>
  <example title="A column cannot charge" procedure="charge_test" facts="a.type=p1m1 a.formation=march_column b.type=p1m1"
           expect="refused"/>
  <example title="A hedgehog in haste: twice 6 MP passes on 12" ruling="H7" procedure="form_hedgehog" facts="a.type=p1m2" dice="12"
           expect="a.forms_hedgehog"/>

  <example title="Light guns at 8 cm hit a line with no roll" ruling="R8 H5" procedure="fire"
           facts="a.type=light_gun b.type=p1m2 range=8" expect="b.hits=2"/>
  <example title="At 8.5 cm, counted as 9, they need 10" ruling="E10" procedure="fire"
           facts="a.type=light_gun b.type=p1m2 range=9" dice="11" expect="nothing" that="need=10"/>
  <example title="Medium guns at 34 cm, band 3, need 9 against horse, hedge or no" ruling="E16" procedure="fire"
           facts="a.type=medium_gun b.type=trotters b.cover=informal range=34" dice="9" expect="b.hits=1" that="need=9"/>
  <example title="Heavy guns at 81 cm, band C, need 4 against a column" ruling="E23" procedure="fire"
           facts="a.type=heavy_gun b.type=p1m1 b.formation=march_column range=81" dice="4" expect="b.hits=1" that="need=4"/>
  <example title="82 cm is too far" procedure="fire" facts="a.type=heavy_gun b.type=p1m1 range=82" expect="refused"/>
  <example title="Band 4 has no shot at guns behind a wall" ruling="E24" procedure="fire"
           facts="a.type=light_gun b.type=light_gun b.cover=formal range=24" expect="refused"/>
  <example title="Band 2 needs 13 against the wall itself" ruling="R7" procedure="fire"
           facts="a.type=heavy_gun b.is_place range=20" dice="13" expect="b.battered"/>
  <example title="Three hits leave buildings as informal cover" ruling="H1 H6" facts="a.terrain=buildings a.damage=3"
           that="cover=informal"/>
  <example title="Muskets at 8 cm are effective: 14" ruling="E9" procedure="fire"
           facts="a.type=musket_only b.type=p1m1 range=8" dice="14" expect="b.hits=1"/>
  <example title="1P:2M at extreme range, against a hedge: 5" procedure="fire"
           facts="a.type=p1m2 b.type=p1m1 b.cover=informal range=20" dice="6" expect="nothing" that="need=5"/>
  <example title="Pistols at 6 cm are extreme: 1 against a line" ruling="E15" procedure="fire"
           facts="a.type=trotters b.type=p1m1 range=6" dice="1" expect="b.hits=1" that="need=1"/>
  <example title="Pistols do not reach 13 cm" procedure="fire" facts="a.type=trotters b.type=p1m1 range=13" expect="refused"/>
  <example title="A hedgehog ignores its ratio: 3 against a column"
           facts="a.type=p1m3 a.formation=hedgehog b.type=p1m1 b.formation=march_column range=5" that="to_hit=3"/>
  <example title="1P:3M fire at a hedgehog as at horse: 13" ruling="E13"
           facts="a.type=p1m3 b.type=p1m1 b.formation=hedgehog range=5" that="to_hit=13"/>
  <example title="Gallopers do not fire" ruling="E14" procedure="fire" facts="a.type=gallopers b.type=p1m1 range=2"
           expect="refused"/>
  <example title="Muskets need 11 to bring down a lone commander" ruling="H11" procedure="fire"
           facts="a.type=musket_only b.type=commander range=4" dice="11" expect="b.destroyed"/>

  <example title="Both need 4 + 3, and both strike home: no loser" ruling="R3 H9" procedure="melee"
           facts="a.type=p1m2 b.type=p1m2" dice="7 7" expect="a.hits=1 b.hits=1"/>
  <example title="Downhill 1P:1M need 8 + 3, their enemy 4 + 3; the loser holds on twice 5" ruling="R2" procedure="melee"
           facts="a.type=p1m1 a.slope=downhill b.type=p1m1" dice="11 8 10" expect="b.hits=1" that="a.need=11 and b.need=7"/>
  <example title="Impact makes the gallopers' 11 a 7, ten under 17; 13 misses twice 4 by 5" ruling="R5 H10" procedure="melee"
           facts="a.type=gallopers a.charging b.type=musket_only" dice="11 6 13" expect="b.hits=2 b.routs"/>
  <example title="No impact on dense pike: 18 misses 17" ruling="E1" procedure="melee"
           facts="a.type=gallopers a.charging b.type=p1m1" dice="18 10" expect="nothing"/>
  <example title="Highlanders' impact makes 11 a 9; the loser's 11 misses twice 5" procedure="melee"
           facts="a.type=highlanders a.charging b.type=p1m3" dice="11 7 11" expect="b.hits=1 b.withdraws"/>
  <example title="Cuirassiers need 2 + 3 against a hedgehog, with no impact; it needs 10 + 3" ruling="E22" procedure="melee"
           facts="a.type=cuirassiers a.charging b.type=p1m2 b.formation=hedgehog" dice="6 13 2" expect="a.hits=1"/>
  <example title="A hedgehog has 2 against foot, and 3P:1M have 11 against it"
           facts="a.type=p1m2 a.formation=hedgehog b.type=p3m1" that="melee=2 and foe.melee=11"/>
  <example title="Flanked trotters strike as a column: 3" facts="a.type=trotters a.flanked b.type=gallopers" that="melee=3"/>
  <example title="Guns are overrun" ruling="E22" procedure="melee" facts="a.type=clubmen b.type=heavy_gun" expect="b.destroyed"/>
  <example title="The last MP takes the commander too" ruling="H11" procedure="melee"
           facts="a.type=p1m2 b.type=p1m2 b.mp=1 b.general.1.type=commander" dice="7 5" expect="b.destroyed b.general.1.destroyed"/>
  <example title="As printed, 1P:3M have 0 downhill against a hedge" ruling="E2"
           facts="a.type=p1m3 a.slope=downhill b.type=p1m1 b.cover=informal" that="melee=0"/>
  <example title="As printed, clubmen have 1 downhill against a hedge" ruling="E4"
           facts="a.type=clubmen a.slope=downhill b.type=p1m1 b.cover=informal" that="melee=1"/>
  <example title="Gallopers have 0 downhill against a wall" ruling="E7"
           facts="a.type=gallopers a.slope=downhill b.type=p1m1 b.cover=formal" that="melee=0"/>

  <example title="Raw troops with 1 CB hold on 9" ruling="H2" procedure="morale" facts="a.type=p1m2 a.grade=raw a.cb=1" dice="9"
           expect="nothing"/>
  <example title="13 misses that by 4: a withdrawal" procedure="morale" facts="a.type=p1m2 a.grade=raw a.cb=1" dice="13"
           expect="a.withdraws"/>
  <example title="Routers with 3 MP and 2 CB rally on 8" ruling="H10 H12" procedure="rally"
           facts="a.type=p1m2 a.state=routing a.mp=3 a.cb=2" dice="8" expect="a.rallies"/>
</rules>
