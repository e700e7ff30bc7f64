<?xml version="1.0" encoding="UTF-8"?>
<rules id="musket-hex" format="1" title="Horse and Musket on Hexes" subtitle="Fire, charges and effectiveness checks"
       credit="Unofficial. Classes, result codes and charge modifiers are from an unsigned player aid.">
  <scale unit="hexes" short="hex"/>

  <!-- Troops -->

  <fact id="type" label="Troop type" also="Arm, Troops">
    <option id="infantry" label="Infantry" look="foot" also="Line infantry, Line, Foot"/>
    <option id="light" label="Light infantry" look="light-foot" also="Rifles, Jagers, Skirmishers"/>
    <option id="cavalry" label="Cavalry" look="horse" also="Horse, Dragoons, Hussars, Light cavalry, Heavy cavalry"/>
    <option id="artillery" label="Artillery" look="guns" also="Guns, Battery, Foot artillery"/>
    <option id="hq" label="Headquarters" look="leader" also="General, Leader, Commander"/>
    <class id="foot" label="infantry" is="infantry light"/>
  </fact>
  <fact id="grade" label="Grade" default="line" ruling="M1" also="Quality, Class, Rating">
    <option id="militia" label="Militia"/>
    <option id="line" label="Line" also="Regular"/>
    <option id="veteran" label="Veteran"/>
    <option id="elite" label="Elite"/>
  </fact>
  <fact id="state" label="State" default="steady" track="yes" ruling="H4 H5">
    <option id="steady" label="Steady"/>
    <option id="shaken" label="Shaken"/>
    <option id="panicked" label="Panicked"/>
  </fact>
  <fact id="formation" label="Formation"
        default="if(type=cavalry|hq, mounted, if(type=artillery, unlimbered, if(type=light, dispersed,
                 if(terrain=wood|town, adapted, line))))">
    <option id="line" label="Line"/>
    <option id="column" label="Column"/>
    <option id="adapted" label="Adapted"/>
    <option id="dispersed" label="Dispersed"/>
    <option id="limbered" label="Limbered"/>
    <option id="unlimbered" label="Unlimbered"/>
    <option id="mounted" label="Mounted"/>
    <class id="formed" label="formed" is="line column"/>
    <class id="loose" label="Adapted or dispersed" is="adapted dispersed"/>
  </fact>
  <fact id="drawn_up" label="Formation" like="formation" is="if(type=cavalry|hq, mounted, formation)"/>
  <!-- For the house rules alone: among trees or houses, line and column move and fire as Adapted. -->
  <fact id="stance" label="Formation" like="formation" ruling="M7"
        is="if(drawn_up=formed and terrain=wood|town, adapted, drawn_up)"/>

  <table id="may_form" title="Formations open to a unit" gives="flag" sheet="no" ruling="M7">
    <row id="infantry" when="type=infantry" then="new_formation=formed|adapted"/>
    <row id="light" when="type=light" then="new_formation=formed|loose"/>
    <row id="artillery" when="type=artillery" then="new_formation=limbered|unlimbered"/>
    <row id="riders" when="type=cavalry|hq" then="new_formation=mounted"/>
  </table>
  <require id="formation" that="may_form" else="{type} cannot have the formation {formation}"/>

  <!-- The ground, and what the umpire judges. On a map, each fact's "map" finds it; a default holds on both. -->

  <fact id="terrain" of="place" label="Terrain" default="open">
    <option id="open" label="Open ground" look="open"/>
    <option id="field" label="Field" look="field"/>
    <option id="wood" label="Wood" look="wood"/>
    <option id="difficult" label="Difficult ground" look="rough"/>
    <option id="town" label="Village or town" look="town"/>
    <option id="fort" label="Fortification" look="fort"/>
    <option id="water" label="Deep water" look="water" ruling="M7"/>
  </fact>
  <fact id="height" of="place" label="Height" min="0" max="9" default="0"/>
  <fact id="road" of="place" label="on a road" look="road"/>
  <fact id="crossing" of="edge" label="Hexside" default="none">
    <option id="none" label="Clear hexside"/>
    <option id="stream" label="Stream" look="stream"/>
    <option id="bridge" label="Bridge"/>
    <option id="hedge" label="Hedge or fence" look="hedge"/>
  </fact>

  <fact id="range" of="pair" label="Range" min="1" max="2000" distance="yes" map="steps"/>
  <fact id="gap" of="pair" label="Move points needed to come alongside" min="0" max="2000" lasts="bound" map="steps - 1"
        ruling="M8"/>
  <fact id="aspect" of="situation" label="Side that the enemy is on" default="front" ruling="M5"
        map="if(bearing > 120, rear, if(bearing > 60, flank, front))">
    <option id="front" label="attacked in front"/>
    <option id="flank" label="attacked in flank"/>
    <option id="rear" label="attacked in rear"/>
  </fact>
  <fact id="uphill" of="situation" label="at the top of a slope" default="height > foe.height"/>
  <fact id="near_hq" of="situation" label="with a headquarters in or beside its hex" lasts="bound"
        map="any(friends(1), it.type=hq)" ruling="M1"/>
  <fact id="out_of_command" of="situation" label="over 4 hexes from a headquarters" lasts="bound"
        map="type != hq and not any(friends(4), it.type=hq)" ruling="M7"/>
  <fact id="near_enemy" of="situation" label="next to an enemy" lasts="bound" map="has(enemies(1))" ruling="M10"/>
  <fact id="in_sight" of="situation" label="has the target in sight" default="yes" map="sight" ruling="M5"/>
  <fact id="within_reach" of="situation" label="next to the unit that it charges" lasts="bound"
        default="not foe.fell_back" map="steps=1" ruling="M8"/>
  <fact id="screened" of="situation" label="sharing its hex with a unit that is attacked first" ruling="M6"
        map="type=artillery|hq and any(occupants, it.type=foot|cavalry or (it.type=artillery and type=hq))"/>
  <fact id="trapped" of="situation" label="unable to fall back" lasts="bound" ruling="M9"/>

  <fact id="faces_it" label="has the enemy to its front" is="aspect=front or stance=loose" ruling="M5"
        caption="Adapted and dispersed units always do"/>

  <!-- Effectiveness -->

  <grid id="rating" title="Effectiveness" rows="grade" corner-label="Grade" ruling="M1">
    <column key="rating" label="Rating"/>
    <row key="militia" cells="2"/>
    <row key="line"    cells="3"/>
    <row key="veteran" cells="4"/>
    <row key="elite"   cells="5"/>
  </grid>
  <constant id="hq_rating" value="3" ruling="M6"/>
  <sum id="rating_modifiers" title="Added to Effectiveness" ruling="M1">
    <row id="hq" add="+1" when="near_hq and type != hq" caption="Headquarters in or beside its hex"/>
    <row id="shaken" add="-1" when="state=shaken"/>
    <row id="panicked" add="-2" when="state=panicked"/>
  </sum>
  <fact id="effectiveness" label="Effectiveness" is="if(type=hq, hq_rating, rating) + rating_modifiers"
        caption="that of its grade, or {hq_rating} for a headquarters, with the additions"/>

  <procedure id="check" title="Effectiveness check" parties="1" ruling="M1">
    <let id="needs" is="max(1, min(5, effectiveness))" label="Passes on at most"
         caption="Take its Effectiveness, counted as no less than 1 and no more than 5."/>
    <roll id="die" dice="1d6" label="Die"/>
    <let id="passed" is="needs >= die" label="Passed" caption="It passes on that or less."/>
  </procedure>

  <!-- Results, shared by fire and charges. The codes stand in order of harm. -->

  <fact id="code" of="step" label="Result" default="none">
    <option id="none" label="–"/>
    <option id="EC" label="EC"/>
    <option id="F" label="F" ruling="H6"/>
    <option id="D" label="D"/>
    <option id="D_P" label="D/P"/>
    <option id="D_R" label="D/R"/>
    <option id="DorR" label="DorR"/>
    <option id="R" label="R"/>
    <option id="R_DR" label="R/DR"/>
    <option id="DR" label="DR"/>
    <option id="P" label="P"/>
    <class id="checked" label="a result that calls a check" is="EC D_P D_R R_DR"/>
  </fact>
  <fact id="final" of="step" label="Result after any check" like="code" default="none"/>
  <fact id="passed" of="step" label="passes" not="fails"/>

  <fact id="fell_back" lasts="bound" quiet="yes"/>
  <fact id="just_gone" lasts="phase" quiet="yes"/>
  <effect id="shaken" label="Shaken" change="state = max(state, shaken)" merge="worst" severity="2"/>
  <effect id="panicked" label="Panicked" change="state = panicked" merge="worst" severity="5"/>
  <effect id="recoil" label="recoils # hex" plural="recoils # hexes" merge="worst" severity="1"
          change="fell_back = yes, just_gone = yes" action="push" through="yes" blocked="destroyed"/>
  <settle id="trapped" when="fell_back and trapped" then="destroyed" caption="A unit that must fall back has no way to go" ruling="M9"/>

  <procedure id="suffer" title="Taking the result" phase="fire" simultaneous="yes">
    <call id="test" procedure="check" when="code=checked" take="passed"
          caption="If the result calls a check, take one, and read on in Results that call a check."/>
    <let id="final" is="if(code=checked, checks, code)" caption="-"/>
    <apply id="result" when="final != none" then="results" caption="Read What a result does, under the unit's state."/>
    <apply id="worse" when="final=DR and state=shaken" then="panicked" label="DR on a Shaken unit" ruling="M11"
           caption="DR also panics a Shaken unit."/>
  </procedure>

  <!-- Rally -->

  <effect id="rallies" label="rallies one step" plural="rallies one step" change="state = if(state=panicked, shaken, steady)"/>
  <note id="rallying" phase="rally" ruling="M10" replaces="phase.rally">
    Each of the mover's units that is Shaken or Panicked tries.
  </note>
  <procedure id="rally" title="Rally" parties="1" phase="rally" ruling="M10" simultaneous="yes">
    <require id="needed" that="state != steady" else="it is steady already" caption="-"/>
    <require id="clear" that="not near_enemy" else="it cannot rally next to an enemy"
             caption="Not next to an enemy."/>
    <call id="test" procedure="check" take="passed"/>
    <apply id="improves" when="passed" then="rallies" label="Takes heart"/>
    <apply id="runs" when="not passed and state=panicked" then="recoil=2" label="Keeps running"/>
  </procedure>

  <!-- Movement -->

  <table id="move_points" title="Move points" phase="movement" ruling="M7">
    <row id="line" when="stance=line" then="2" caption="Infantry in line"/>
    <row id="loose" when="stance=loose" then="3" caption="Adapted or dispersed"/>
    <row id="column" when="stance=column" then="4" caption="Infantry in column"/>
    <row id="cavalry" when="stance=mounted and type != hq" then="6" caption="Cavalry"/>
    <row id="hq" when="stance=mounted and type=hq" then="8" caption="Headquarters"/>
    <row id="limbered" when="stance=limbered" then="3" caption="Limbered guns"/>
    <row id="unlimbered" when="stance=unlimbered" then="1" caption="Unlimbered guns, only to turn"/>
  </table>
  <sum id="step_cost" title="Cost of a hex" phase="movement" ruling="M7">
    <row id="any" add="+1" when="yes" caption="Any hex"/>
    <row id="slow" add="+1" when="foe.terrain=wood|town|difficult" caption="Wood, town or difficult ground"/>
    <row id="crossing" add="+1" when="crossing=stream|hedge" caption="Across a stream or hedge"/>
    <row id="uphill" add="+1" when="foe.height > height" caption="Uphill"/>
  </sum>
  <note id="moving" title="Formations" phase="movement" ruling="M7"
        replaces="verb.form verb.limber verb.unlimber may_form forming new_formation formation drawn_up stance">
    Infantry form line, column or Adapted; light infantry may also disperse; guns limber or unlimber. In a wood or town,
    line and column move and fire as Adapted, and infantry given no formation is Adapted. Panicked units take no orders.
  </note>
  <note id="moves" phase="movement" ruling="M7" replaces="phase.movement verb.move length">
    Formations change first. Then each unit may spend up to its allowance.
  </note>
  <note id="nearness" title="Command" phase="movement" ruling="M7" replaces="out_of_command">
    A unit is out of command unless it is a headquarters, or within 4 hexes of one.
  </note>
  <note id="facing" title="Facing and stacking" phase="movement" ruling="M5 M6" replaces="board screened">
    A unit faces a corner, and never steps back or sideways. A turn costs 1, but is free if Adapted or dispersed; a hex
    or a turn is always allowed. Deep water is closed, and unlimbered guns only turn. Stop on entering a hex adjacent to
    an enemy's front. Friends may be passed through. A hex holds a unit, a battery and any headquarters, which are
    attacked in that order. Units, woods, towns and higher ground block sight.
  </note>

  <fact id="length" of="order" label="Move points" min="1" max="100" default="allowance"/>
  <fact id="new_formation" of="order" label="New formation" like="formation" default="formation"/>
  <fact id="reformed" lasts="bound" quiet="yes"/>
  <fact id="moved" lasts="bound" quiet="yes"/>
  <fact id="allowance" is="move_points - number(reformed)"
        caption="its move points, less a point for a change of formation"/>

  <effect id="moves" label="moves # point" plural="moves # points" action="move" change="moved = yes"/>
  <effect id="closes" label="closes to charge" plural="closes to charge" action="move" change="moved = yes"/>
  <effect id="hesitates" label="hangs back, out of command" action="fail"/>
  <effect id="goes_line" label="forms line" change="formation = line, reformed = yes"/>
  <effect id="goes_column" label="forms column" change="formation = column, reformed = yes"/>
  <effect id="goes_adapted" label="takes Adapted order" change="formation = adapted, reformed = yes"/>
  <effect id="goes_dispersed" label="disperses" change="formation = dispersed, reformed = yes"/>
  <effect id="goes_limbered" label="limbers up" change="formation = limbered, reformed = yes"/>
  <effect id="goes_unlimbered" label="unlimbers" change="formation = unlimbered, reformed = yes"/>

  <grid id="forming" title="Changes of formation" rows="new_formation" gives="effects" sheet="no" ruling="M7">
    <column key="result"/>
    <row key="line" cells="goes_line"/>
    <row key="column" cells="goes_column"/>
    <row key="adapted" cells="goes_adapted"/>
    <row key="dispersed" cells="goes_dispersed"/>
    <row key="limbered" cells="goes_limbered"/>
    <row key="unlimbered" cells="goes_unlimbered"/>
    <row key="mounted" cells="nothing"/>
  </grid>

  <procedure id="march" title="Move" parties="1" phase="movement" ruling="M7"
             caption="Out of command, it must first pass an Effectiveness check, or stay where it is. It spends its
                      move points.">
    <call id="test" procedure="check" when="out_of_command" take="passed"/>
    <apply id="goes" when="passed or not out_of_command" then="moves=min(length, allowance)" label="Obeys"/>
    <apply id="stays" when="out_of_command and not passed" then="hesitates" label="Does not obey"/>
  </procedure>
  <procedure id="approach" title="Approach" phase="movement" ruling="M8"
             caption="A charger that has not moved, and has not yet got its target in an adjacent front hex, moves up
                      to it. Out of command, it must first pass an Effectiveness check.">
    <let id="must_move" is="not moved and not (on_map and steps=1 and faces_it)"/>
    <call id="test" procedure="check" when="must_move and out_of_command" take="passed"/>
    <apply id="goes" when="must_move and (passed or not out_of_command)" then="closes=allowance" label="Obeys"/>
    <apply id="stays" when="must_move and out_of_command and not passed" then="hesitates" label="Does not obey"/>
  </procedure>

  <!-- Fire -->

  <note id="fire_order" phase="defensive_fire" ruling="M4" replaces="phase.defensive_fire phase.fire">
    The side that is not moving fires first, and then the mover.
  </note>
  <note id="firing" title="Who fires" phase="defensive_fire" ruling="M2" replaces="verb.fire armed">
    Any unit but cavalry, headquarters, limbered guns and the Panicked, at a target to its front and in sight.
  </note>
  <grid id="firepower" title="Firepower" rows="stance" columns="range" signed="yes" phase="fire"
        corner-label="Firer" ruling="M2">
    <column key="1" label="Range in hexes / 1"/>
    <column key="2" label="Range in hexes / 2"/>
    <column key="3" label="Range in hexes / 3"/>
    <column key="4..5" label="Range in hexes / 4–5"/>
    <column key="6..8" label="Range in hexes / 6–8"/>
    <column key="9.." label="Range in hexes / 9+"/>
    <row key="line"       cells="2 0 - - - -"/>
    <row key="dispersed"  cells="1 0 - - - -"/>
    <row key="column"     cells="0 - - - - -"/>
    <row key="adapted"    cells="0 - - - - -"/>
    <row key="unlimbered" cells="3 2 2 1 0 -" label="Unlimbered guns"/>
    <impossible when="stance=limbered|mounted"/>
  </grid>
  <sum id="fire_modifiers" title="Added to the die" phase="fire" ruling="M2">
    <row id="shaken" add="-1" when="state=shaken" caption="The firer is Shaken"/>
  </sum>
  <fact id="armed" is="state != panicked and stance != limbered|mounted"/>
  <fact id="can_shoot" is="armed and has(firepower) and faces_it and in_sight and not foe.screened"/>

  <fact id="class" of="step" label="Target class">
    <option id="C" label="Column"/>
    <option id="L" label="Line" ruling="H2"/>
    <option id="U" label="Unformed" ruling="H3"/>
    <option id="S" label="Soft cover" ruling="H3"/>
    <option id="H" label="Hard cover"/>
  </fact>
  <table id="target_class" title="Target class" gives="class" phase="fire">
    <row id="panicked" when="state=panicked" then="C" overrides="all" caption="Panicked" ruling="H12"/>
    <row id="hard" when="terrain=fort and drawn_up=line|adapted|unlimbered" then="H" overrides="enfiladed shaken column"
         caption="Line, Adapted or unlimbered, in a fortification"/>
    <row id="soft" when="terrain=town and drawn_up=adapted|unlimbered" then="S" overrides="shaken column"
         caption="Adapted or unlimbered, in a village or town"/>
    <row id="wood" when="terrain=wood and (drawn_up=unlimbered or (drawn_up=adapted and not road))" then="U"
         overrides="shaken column" caption="Unlimbered, or Adapted off the road, in a wood"/>
    <row id="unformed" when="drawn_up=dispersed or type=hq" then="U" overrides="hard soft wood enfiladed shaken column rough"
         caption="Dispersed, or a headquarters"/>
    <row id="enfiladed" when="drawn_up=line and aspect != front" then="C" overrides="shaken"
         caption="Line, shot in flank or rear" ruling="H12"/>
    <row id="cavalry_enfiladed" when="type=cavalry and drawn_up=mounted and aspect != front" then="C" overrides="shaken cavalry"
         caption="Cavalry, shot in flank or rear" ruling="M13"/>
    <row id="cavalry" when="type=cavalry and drawn_up=mounted" then="L" overrides="shaken" caption="Other cavalry" ruling="M13"/>
    <row id="shaken" when="state=shaken and drawn_up != column" then="L" overrides="column rough" caption="Shaken, unless in column"
         ruling="H12"/>
    <row id="rough" when="drawn_up=adapted and terrain=difficult|water and not road" then="C" overrides="column"
         caption="Adapted, on difficult ground" ruling="H14"/>
    <row id="column" when="drawn_up=column|adapted|limbered" then="C"
         caption="Column, limbered, or Adapted in the open or on a road"/>
    <row id="line" others="yes" then="L" caption="Line, or unlimbered guns" ruling="H2"/>
    <footnote ruling="H3 H12 H14">The order of the rows is ours. Guns in a wood or town are taken to be on its edge.</footnote>
  </table>

  <fact id="score" of="step" label="Score" min="0" max="9"/>
  <grid id="fire_table" title="Fire" rows="score" columns="class" gives="code" phase="fire" corner-label="Score"
        ruling="H1 M2">
    <column key="C"/> <column key="L"/> <column key="U"/> <column key="S"/> <column key="H"/>
    <row key="..2" cells="none none none none none" label="≤2"/>
    <row key="3"   cells="EC   none none none none"/>
    <row key="4"   cells="EC   EC   none none none"/>
    <row key="5"   cells="D    EC   EC   none none"/>
    <row key="6"   cells="D    D    EC   EC   none"/>
    <row key="7"   cells="D_P  D    D    EC   EC"/>
    <row key="8"   cells="P    D_P  D    D    EC"/>
    <row key="9.." cells="P    P    D_P  D_P  D" label="9+"/>
    <trend fact="score"/>
    <trend fact="class" falls="yes"/>
  </grid>
  <fact id="as_rolled" label="as rolled" like="code" is="code" caption="-"/>
  <table id="fire_result" title="Exceptions under fire" gives="code" phase="fire">
    <row id="guns" when="code=EC and foe.type=artillery" then="none" caption="EC on artillery"/>
    <row id="wavering" when="code=D|D_P and foe.state != steady" then="P" caption="D or D/P on a Shaken or Panicked unit"/>
    <row id="usual" others="yes" then="as_rolled" caption="Any other"/>
    <footnote ruling="H8 H13">Neither holds in a charge.</footnote>
  </table>

  <grid id="checks" title="Results that call a check" rows="code" gives="code" phase="fire" corner-label="Result">
    <column key="pass" label="Passed" when="passed"/>
    <column key="fail" label="Failed" when="not passed"/>
    <row key="EC"   cells="none F"/>
    <row key="D_P"  cells="D    P"/>
    <row key="D_R"  cells="D    R"/>
    <row key="R_DR" cells="R    DR"/>
    <cell row="EC" column="fail" ruling="H6"/>
    <impossible when="code != checked"/>
  </grid>

  <grid id="results" title="What a result does" rows="final" columns="state" gives="effects" phase="fire" corner-label="Result">
    <column key="steady"/> <column key="shaken"/> <column key="panicked"/>
    <row key="F"  label="F falter"   cells="shaken            | panicked          | recoil=2" ruling="H6"/>
    <row key="D"  label="D disorder" cells="shaken            | nothing           | recoil=2"/>
    <row key="R"  label="R recoil"   cells="recoil            | recoil            | recoil=2"/>
    <row key="DR" label="DR both"    cells="shaken recoil     | recoil            | recoil=2"/>
    <row key="P"  label="P panic"    cells="panicked recoil=2 | panicked recoil=2 | recoil=3"/>
    <cell row="D" column="steady" ruling="H5"/>
    <cell row="DR" column="steady" ruling="H5"/>
    <cell row="D" column="shaken" ruling="H8"/>
    <cell row="DR" column="shaken" ruling="H8"/>
    <impossible when="final=none|checked|DorR"/>
    <trend fact="final" order="D DR P"/>
    <footnote rule="results.F">A Panicked unit that fails an EC recoils 2 hexes.</footnote>
  </grid>
  <note id="recoiling" title="Going back" ruling="M9" replaces="effect.recoil">
    Directly away from the enemy, through friends. A unit that is blocked or leaves the field is destroyed.
  </note>

  <procedure id="fire" title="Fire" phase="fire">
    <require id="armed" that="armed" else="Panicked units, cavalry, headquarters and limbered guns do not fire"
             caption="-"/>
    <require id="in_range" that="has(firepower)" else="at {range} hexes the target is out of range" caption="-"/>
    <let id="class" is="foe.target_class" caption="Find the class of the target."/>
    <apply id="overlap" for="b" when="a.class != C|L and (state=shaken or (drawn_up=line and aspect != front))"
           then="nothing" label="Another class fits too, but this one comes first" ruling="H12"/>
    <let id="power" is="firepower + fire_modifiers"/>
    <roll id="die" dice="1d6" label="Die"/>
    <let id="score" ruling="M2" is="die + power" label="Score"/>
    <let id="code" is="fire_table" caption="Read the Fire table, by score and class."/>
    <let id="result" when="fire_result != code" is="fire_result" otherwise="code"
         caption="Apply any of the Exceptions under fire."/>
    <call id="target" procedure="suffer" a="b" when="result != none" with="code=result"
          caption="The target takes the result."/>
  </procedure>

  <!-- Charges -->

  <note id="charging" phase="charge" ruling="M3 M8 M9" replaces="phase.charge verb.charge within_reach">
    Steady infantry or cavalry, with the move points to come alongside (1 is always allowed), charge an enemy in an
    adjacent front hex. It is off if they are no longer steady.
  </note>

  <sum id="charge_modifiers" title="Charge modifiers" phase="charge">
    <row id="cavalry_on_flank" add="+2" when="type=cavalry and foe.aspect != front" caption="Cavalry on a flank or rear"/>
    <row id="infantry_on_flank" add="+1" when="type=foot and foe.aspect != front" caption="Infantry on a flank or rear"/>
    <row id="attacker_upslope" add="+1" when="uphill" caption="Attacker upslope"/>
    <row id="defender_upslope" add="-1" when="foe.uphill" caption="Defender upslope"/>
    <row id="across" add="-1" when="crossing != none or foe.crossing != none" caption="Across a stream, bridge or hedge"/>
    <row id="soft_cover" add="-1" when="foe.terrain=town|difficult" caption="Defender in soft cover or difficult ground"/>
    <row id="wood" add="-2" when="foe.terrain=wood" caption="Defender in a wood"/>
    <row id="hard_cover" add="-2" when="foe.terrain=fort" caption="Defender in hard cover"/>
    <footnote ruling="H11">Each row counts once, and a wood is not also difficult ground.</footnote>
    <footnote>The differential is the attacker's Effectiveness less the defender's.</footnote>
  </sum>

  <fact id="line_of_table" of="step" label="Die" min="1" max="6"/>
  <fact id="differential" of="step" label="Differential" min="-2" max="2"/>
  <grid id="charge_table" title="Charge results" rows="line_of_table" columns="differential"
        gives="code" phase="charge" corner-label="Die" ruling="H1 M3">
    <column key="attacker.-2" label="−2 / Att."/> <column key="defender.-2" label="−2 / Def."/>
    <column key="attacker.-1" label="−1 / Att."/> <column key="defender.-1" label="−1 / Def."/>
    <column key="attacker.0" label="0 / Att."/>   <column key="defender.0" label="0 / Def."/>
    <column key="attacker.1" label="+1 / Att."/>  <column key="defender.1" label="+1 / Def."/>
    <column key="attacker.2" label="+2 / Att."/>  <column key="defender.2" label="+2 / Def."/>
    <row key="1" cells="P    none   P    none   DR   none   R_DR EC     R    D"/>
    <row key="2" cells="P    none   DR   none   R_DR EC     R    D      DorR D_R"/>
    <row key="3" cells="DR   none   R_DR EC     R    D      DorR D_R    D    R"/>
    <row key="4" cells="R_DR EC     R    D      DorR D_R    D    R      EC   R_DR"/>
    <row key="5" cells="R    D      DorR D_R    D    R      EC   R_DR   none DR"/>
    <row key="6" cells="DorR D_R    D    R      EC   R_DR   none DR     none P"/>
    <trend fact="line_of_table" name="attacker" falls="yes"/>
    <trend fact="line_of_table" name="defender"/>
    <trend fact="differential" name="attacker" falls="yes"/>
    <trend fact="differential" name="defender"/>
  </grid>

  <fact id="afterwards" of="order" label="After a charge" default="advance" ruling="M8">
    <option id="advance" label="takes the hex"/>
    <option id="halt" label="stays where it is"/>
  </fact>
  <effect id="advances" label="takes the hex" action="advance"/>
  <effect id="checked" label="it was no longer steady, and did not charge" action="fail"/>
  <effect id="falls_short" label="the enemy was not in a hex to its front" action="fail"/>

  <procedure id="charge" title="Charge" phase="charge">
    <require id="arm" that="type=foot|cavalry" else="only infantry and cavalry charge" ruling="M8" caption="-"/>
    <require id="steady" that="state=steady" else="only steady units charge" ruling="M8" caption="-"/>
    <let id="rated" for="both" is="effectiveness" label="Effectiveness" caption="-"/>
    <let id="differential" is="max(-2, min(2, a.rated - b.rated))" label="Differential" ruling="H9 M3"
         caption="Differential: the attacker's Effectiveness less the defender's, from -2 to +2."/>
    <let id="modifier" is="charge_modifiers" caption="-"/>
    <roll id="die" dice="1d6" label="Die"/>
    <let id="total" is="die + modifier" label="Modified die" caption="Add the Charge modifiers."/>
    <let id="line_of_table" is="max(1, min(6, total))"
         caption="Read Charge results under the differential, counting the score as no less than 1 and no more than
                  6."/>
    <let id="on_defender" is="if(total >= 1, charge_table.defender, none)"
         caption="Under 1, the defender is unharmed."/>
    <let id="on_attacker" is="if(total > 6, none, charge_table.attacker)" caption="Over 6, the attacker is unharmed."/>
    <apply id="under" for="b" when="1 > total" then="nothing" label="Under 1, so the defender is unharmed" ruling="H10"/>
    <apply id="over" for="a" when="total > 6" then="nothing" label="Over 6, so the attacker is unharmed" ruling="H10"/>
    <call id="defender" procedure="suffer" a="b" when="on_defender != none" with="code=on_defender" take="suffered=final"
          caption="The defender takes its result first."/>
    <let id="mirrored" when="on_attacker=DorR" is="if(suffered=D, R, D)" otherwise="on_attacker" label="DorR becomes"
         caption="With DorR, the attacker takes R if the defender took D, and otherwise D."/>
    <call id="attacker" procedure="suffer" when="mirrored != none" with="code=mirrored"
          caption="Then the attacker takes its result."/>
    <apply id="guns_lost" when="b.stance=unlimbered and b.took.recoil > 0" then="b.destroyed"
           label="Unlimbered guns forced back are lost" ruling="M9" caption="Unlimbered guns forced back are lost."/>
    <apply id="advance" when="b.took.recoil > 0 and a.took.recoil = 0 and afterwards=advance" then="advances"
           label="The defender has given way" ruling="M8"
           caption="If only the defender went back, the attacker may take its hex."/>
  </procedure>

  <!-- The turn -->

  <verb id="form" label="change formation" phase="movement" slot="formation" say="form|go {new_formation}" then="forming"
        help="Made before any move, and paid for from its move points." ruling="M7"
        appetite="if((stance=limbered and sight and 6 >= steps) or (stance=column and 3 >= steps), 100, 0)">
    <require that="state != panicked" else="Panicked units take no orders" late="yes"/>
    <require that="may_form" else="{type} cannot have the formation {new_formation}"/>
    <require that="new_formation != formation" else="it has that formation already"/>
  </verb>
  <verb id="limber" phase="movement" slot="formation" say="limber [up]" then="goes_limbered" appetite="0" ruling="M7"
        help="The same as go limbered.">
    <require that="type=artillery" else="only guns can limber"/>
    <require that="formation=unlimbered" else="only unlimbered guns can limber"/>
    <require that="state != panicked" else="Panicked units take no orders" late="yes"/>
  </verb>

  <verb id="unlimber" phase="movement" slot="formation" say="unlimber" then="goes_unlimbered" appetite="0" ruling="M7"
        help="The same as go unlimbered.">
    <require that="formation=limbered" else="it is not limbered"/>
    <require that="state != panicked" else="Panicked units take no orders" late="yes"/>
  </verb>

  <verb id="move" phase="movement" group="yes" run="march" ruling="M7"
        say="move|march|advance [{length}] [{direction}];
             move|march|advance to {destination} [via {via}] [facing {facing}]; face {facing}"
        help="The length is in move points; leave it out for a full move."
        appetite="if(type=hq, if(steps > 2, 80, 0),
                     if(can_shoot and (steps=1 or type=artillery|light), 0, if(state=steady, 90, 0)))">
    <require that="state != panicked" else="Panicked units take no orders" late="yes"/>
    <require that="on_map or allowance >= length" else="it has {allowance} move points, not {length}"/>
  </verb>
  <verb id="charge" phase="movement" slot="charge" say="charge|attack {target} [and {afterwards}]" run="approach"
        reach="move_points + 1" ruling="M8"
        help="Closes if it has not moved, takes the enemy's fire, and charges. On a table, add gap=2."
        appetite="if(foe.type=hq, 30, 40 + 25 * (effectiveness - foe.effectiveness + charge_modifiers))">
    <require that="type=foot|cavalry" else="only infantry and cavalry charge"/>
    <require that="state=steady" else="only steady units charge" late="yes"/>
    <require when="not on_map" that="max(1, allowance) >= gap"
             else="it needs {gap} move points to reach {foe}, and has {allowance}"/>
    <require that="not foe.screened" else="{foe} shares its hex with a unit that must be attacked first"/>
  </verb>
  <verb id="fire" phase="defensive_fire" say="fire|shoot [at|on] {target}" run="fire" standing="yes" bound="either"
        unordered="on_map and armed" reach="if(type=artillery, 8, 2)" appetite="0" ruling="M2"
        help="Holds in both sides' bounds. On a map, a unit with no order picks the nearest target.">
    <require that="stance != mounted" else="{type} cannot fire"/>
    <require that="state != panicked" else="it is Panicked" late="yes"/>
    <require that="stance != limbered" else="it is limbered" late="yes"/>
    <require that="on_map or not foe.just_gone" else="{foe} has just been driven off by other fire" late="yes"/>
    <require that="has(firepower)" else="at {range} hexes {foe} is out of range"/>
    <require that="faces_it" else="{foe} is not to its front"/>
    <require that="in_sight" else="{foe} is out of its sight"/>
    <require that="not foe.screened" else="{foe} shares its hex with a unit that must be attacked first"/>
  </verb>
  <verb id="hold" label="hold fire" phase="defensive_fire" say="hold [fire]" standing="yes" bound="either" appetite="0"
        help="It does not fire." ruling="M2"/>

  <sequence play="alternating" ruling="M4">
    <phase id="rally" title="Rally" summary="The mover's Shaken and Panicked units try to recover.">
      <each id="rally" of="unit" when="active and state != steady and not near_enemy" run="rally"/>
    </phase>
    <phase id="movement" title="Movement" summary="The mover changes formation, moves, and closes for charges.">
      <orders id="formations" verbs="form limber unlimber"/>
      <orders id="moves" verbs="move charge"/>
    </phase>
    <phase id="defensive_fire" title="Defender's fire" summary="The other side fires, one unit at a time.">
      <orders id="orders" when="not active"/>
    </phase>
    <phase id="fire" title="Mover's fire" summary="The mover fires in the same way.">
      <orders id="orders" verbs="fire hold" when="active"/>
    </phase>
    <phase id="charge" title="Charges" summary="Chargers that are still steady go in.">
      <each id="checked" order="charge" when="state != steady" then="checked"/>
      <each id="charge" order="charge" when="within_reach and faces_it" run="charge" then="charged"/>
      <each id="short" order="charge" when="not charged" then="falls_short"/>
    </phase>
  </sequence>
  <fact id="charged" lasts="phase" quiet="yes"/>
  <effect id="charged" change="charged = yes" quiet="yes"/>

  <fact id="broken" is="2 * count(army, it.type != hq and (it.gone or it.state=panicked)) >= count(army, it.type != hq)"
        caption="half its units or more, headquarters aside, are Panicked or gone"/>
  <victory loses="broken" ruling="M12">
    A side breaks when half its units, headquarters aside, are Panicked or gone. If both break, or time runs out, the
    objectives decide; equal points are a draw.
  </victory>

  <board grid="hex" face="corner" always-one="yes" ruling="M5 M6 M7"
         cost="if(foe.terrain=water, -, step_cost)" limit="if(stance=unlimbered, -, amount)"
         backward="-" turn="if(stance=loose, 0, 1)"
         stop="any(enemies(1), it.type != hq and it.faces_it(self))" pass="yes"
         stack="type=hq or not any(foe.occupants, it.type != hq and number(it.type=artillery) = number(type=artillery))"
         height="height" screen="terrain=wood|town" hides="type != hq"
         crest="1" conceals="terrain=wood|town and steps > 1" identifies="2 >= steps" afar="formation state"/>

  <!-- What goes on a unit's card, roster line and counter -->

  <profile>
    <figure id="deployed" label="Move points / deployed" counter="Move" is="move_points" when="type=foot|artillery"
            with="formation=if(type=artillery, unlimbered, if(type=light, dispersed, line))"/>
    <figure id="mounted" label="Move points / mounted" counter="Move" is="move_points" when="type=cavalry|hq"/>
    <figure id="marching" label="Move points / column" is="move_points" when="type=foot" with="formation=column"/>
    <figure id="limbered" label="Move points / limbered" is="move_points" when="type=artillery"
            with="formation=limbered"/>
    <figure id="next" label="Firepower / at 1" counter="Fire" is="firepower"
            with="formation=if(type=artillery, unlimbered, if(type=light, dispersed, line)), range=1"/>
    <figure id="near" label="Firepower / at 2" is="firepower"
            with="formation=if(type=artillery, unlimbered, if(type=light, dispersed, line)), range=2"/>
    <figure id="far" label="Firepower / at 5" is="firepower"
            with="formation=if(type=artillery, unlimbered, if(type=light, dispersed, line)), range=5"/>
    <figure id="range" label="Range" counter="Range" greatest="range" when="armed and has(firepower)"
            with="formation=if(type=artillery, unlimbered, if(type=light, dispersed, line))"/>
    <figure id="effectiveness" label="Effectiveness" counter="Effect." is="effectiveness"/>
    <special id="adapted" when="type=foot" with="formation=adapted, range=1" label="Adapted"
             says="{move_points} move points, and firepower {firepower} at 1 hex"/>
    <special id="skirmishers" when="type=light" says="Its figures are for dispersed order"/>
  </profile>

  <!-- Rulings: H for a reading of the player aid, M for a house rule where it is silent or lost -->

  <ruling id="H1" kind="reading" title="The lost grids">
    The fire and charge grids did not survive scanning, and the few stray cells cannot be placed. Both grids here are house
    rules.
  </ruling>
  <ruling id="H2" kind="reading" title="The Line class">
    One list of targets has no heading left. Its first entries are in line, so it is taken as the Line class.
  </ruling>
  <ruling id="H3" kind="reading" title="Unformed and soft cover">
    The scan runs these two lists together under their headings. The last two entries mention soft cover, so they go to that
    class and the rest are Unformed.
  </ruling>
  <ruling id="H4" kind="reading" title="Letters used twice">
    S stands for Shaken and for soft cover, and P for a state and a result. Here states, classes and results are kept apart.
  </ruling>
  <ruling id="H5" kind="reading" title="Disorganised is Shaken">
    The aid has no state called disorganised, and nothing else in it makes a unit Shaken. The two are taken as one.
  </ruling>
  <ruling id="H6" kind="reading" title="A failed check">
    What a failed EC does is given only for a Panicked unit. Any other goes one step down, without moving. This sheet calls
    that F.
  </ruling>
  <ruling id="H7" kind="reading" title="Fire on a Panicked unit">
    The class list turns D into P, which is 3 hexes back, while the legend says 2. The class list is the more particular, so
    it wins.
  </ruling>
  <ruling id="H8" kind="reading" title="D in a charge">
    The note that turns D into P is printed with the fire classes, and stays there: otherwise a Shaken defender would hope to
    fail its D/R check. In a charge, D leaves such a unit as it was.
  </ruling>
  <ruling id="H9" kind="reading" title="The differential">
    The aid gives it apart from the die's modifiers, so it is read as choosing the column, for a charge from any side.
  </ruling>
  <ruling id="H10" kind="reading" title="One die, two results">
    The notes on rolls under 1 and over 6 show one die, six rows and a result for each party in a cell.
  </ruling>
  <ruling id="H11" kind="reading" title="Modifiers that exclude each other">
    A charge is on a flank or on the rear, never both. Stream, bridge and hedge share a row and count once. A wood is not also
    difficult ground.
  </ruling>
  <ruling id="H12" kind="reading" title="Classes that overlap">
    Panic comes first, then a fortification, a village, a wood, enfilade, being Shaken, and formation. Dispersed troops are
    Unformed even in cover, whose lists leave them out. An Adapted unit on a road is a column in a wood too, though not in a
    village street. A Shaken column is still a column, and fire from the rear is enfilade.
  </ruling>
  <ruling id="H13" kind="reading" title="Guns and EC">
    Only the legend for fire excuses artillery from EC, so guns that are charged take the check.
  </ruling>
  <ruling id="H14" kind="reading" title="Ground that the classes omit">
    An Adapted unit is listed on a road, in an open field, in a wood and in cover. Difficult ground gives no shelter, so it
    counts as open. Guns are listed on the edge of a wood or town, and any hex of one is taken as its edge.
  </ruling>
  <ruling id="M1" kind="house" title="Effectiveness">
    The ratings are lost with the grids. Militia rate 2, line 3, veterans 4 and elite 5, less 1 if Shaken and 2 if Panicked,
    plus 1 with a headquarters at hand. A check needs that or less on a die.
  </ruling>
  <ruling id="M2" kind="house" title="Fire">
    A die plus firepower is read against the target's class, in a grid made to use the printed codes. Shots are taken one at a
    time, so a second volley finds its target as the first left it.
  </ruling>
  <ruling id="M3" kind="house" title="The charge grid">
    Results run down the legend as the die or the differential rises, the latter by 2 at most either way. DorR appears only
    opposite D/R. Neither side is quite safe in the end rows, or the printed notes on rolls beyond them would do nothing.
  </ruling>
  <ruling id="M4" kind="house" title="Sequence">
    Sides take bounds in turn: rally, movement, defender's fire, mover's fire, charges.
  </ruling>
  <ruling id="M5" kind="house" title="Facing and sight">
    A unit faces a hex corner, and fires and charges through its front. An Adapted or dispersed unit does so all
    round and turns freely, but a charge on its flank or rear has the printed bonus. Nobody sees past a unit, a wood, a town or
    higher ground.
    Under fog, crests and cover hide troops, and a distant enemy is known only by his arm.
  </ruling>
  <ruling id="M6" kind="house" title="Stacking">
    A hex holds one unit, which may be a brigade, one battery and any headquarters. An enemy must deal with them in that
    order. A headquarters rates 3.
  </ruling>
  <ruling id="M7" kind="house" title="Moving">
    Move points go by formation, which is changed before moving. Infantry given none is in line, or Adapted while in a wood or
    town. There line and column move and fire as Adapted, but keep their printed target class. A unit stops in front of an
    enemy, and needs a check to move when over 4 hexes from a headquarters. Panicked units take no orders, and unlimbered guns
    only turn.
  </ruling>
  <ruling id="M8" kind="house" title="Charging">
    Only steady infantry and cavalry charge, into one of their own front hexes, so fire that shakes a charger stops it. A
    winner takes the hex that is left unless ordered to halt.
  </ruling>
  <ruling id="M9" kind="house" title="Going back">
    A unit goes directly away from the enemy, through friends, towards home where there is a choice. It is lost if blocked or
    forced off the field; on a table the umpire marks it as trapped. A charge that drives back unlimbered guns takes them.
  </ruling>
  <ruling id="M10" kind="house" title="Rally">
    The aid has no way to recover. Here a unit clear of the enemy checks each bound, and rises a step if it passes. Panic that
    is not mastered carries it 2 hexes more.
  </ruling>
  <ruling id="M11" kind="house" title="DR on a Shaken unit">
    It goes back the printed hex, and panics. Otherwise DR would be no worse than R for a unit that is already Shaken.
  </ruling>
  <ruling id="M12" kind="house" title="Victory">
    An army breaks when half its units are Panicked or gone. Headquarters are not counted, since they do not fight.
  </ruling>
  <ruling id="M13" kind="house" title="Cavalry as a target">
    No class lists it. It stands in ranks, so it is shot at as a line is, and as a column from flank or rear.
  </ruling>

  <!-- Casebook: fire -->

  <example title="Line on line at 1 hex: 2+1 misses" ruling="H1 H2 M2"
           procedure="fire" facts="a.type=infantry b.type=infantry range=1" dice="1" expect="nothing"/>
  <example title="2+2 is EC, passed with a 3" ruling="M1"
           procedure="fire" facts="a.type=infantry b.type=infantry range=1" dice="2 3" expect="nothing"/>
  <example title="Failed with a 4, it shakes" ruling="H6"
           procedure="fire" facts="a.type=infantry b.type=infantry range=1" dice="2 4" expect="b.shaken"/>
  <example title="A Shaken unit fails with a 3, and panics where it stands" ruling="H6"
           procedure="fire" facts="a.type=infantry b.type=infantry b.state=shaken range=1" dice="2 3" expect="b.panicked"/>
  <example title="EC failed by a Panicked unit: back 2" ruling="H12"
           procedure="fire" facts="a.type=infantry b.type=infantry b.state=panicked range=1" dice="1 2" expect="b.recoil=2"/>
  <example title="2+4 is D" ruling="H5"
           procedure="fire" facts="a.type=infantry b.type=infantry range=1" dice="4" expect="b.shaken"/>
  <example title="D on a Shaken unit is P" ruling="H4"
           procedure="fire" facts="a.type=infantry b.type=infantry b.state=shaken range=1" dice="4"
           expect="b.panicked b.recoil=2"/>
  <example title="D on a Panicked unit, 2+3 as a column, is P: back 3" ruling="H7"
           procedure="fire" facts="a.type=infantry b.type=infantry b.state=panicked range=1" dice="3" expect="b.recoil=3"/>
  <example title="2+6 is D/P: passed"
           procedure="fire" facts="a.type=infantry b.type=infantry range=1" dice="6 3" expect="b.shaken"/>
  <example title="2+6 is D/P: failed"
           procedure="fire" facts="a.type=infantry b.type=infantry range=1" dice="6 4" expect="b.panicked b.recoil=2"/>
  <example title="A Shaken firer: 2−1+2 misses" ruling="M2"
           procedure="fire" facts="a.type=infantry b.type=infantry a.state=shaken range=1" dice="2" expect="nothing"/>
  <example title="A line shot from the rear is a column: 2+6 is P" ruling="H12"
           procedure="fire" facts="a.type=infantry b.type=infantry b.aspect=rear range=1" dice="6"
           expect="b.panicked b.recoil=2"/>
  <example title="Adapted on the road through a wood is a column: 2+3 is D" ruling="H12"
           procedure="fire" facts="a.type=infantry b.type=infantry b.formation=adapted b.terrain=wood b.road range=1"
           dice="3" expect="b.shaken"/>
  <example title="Adapted in a village street is in soft cover: 2+3 is nothing" ruling="H12"
           procedure="fire" facts="a.type=infantry b.type=infantry b.formation=adapted b.terrain=town b.road range=1"
           dice="3" expect="nothing"/>
  <example title="Dispersed troops in a redoubt are still Unformed: 2+5 is D" ruling="H12"
           procedure="fire" facts="a.type=infantry b.type=light b.terrain=fort range=1" dice="5" expect="b.shaken"/>
  <example title="Cavalry from the front is a line: 2+6 is D/P, and it passes" ruling="M13"
           procedure="fire" facts="a.type=infantry b.type=cavalry range=1" dice="6 3" expect="b.shaken"/>
  <example title="Cavalry from the flank is a column: 2+6 is P" ruling="M13"
           procedure="fire" facts="a.type=infantry b.type=cavalry b.aspect=flank range=1" dice="6"
           expect="b.panicked b.recoil=2"/>
  <example title="A Shaken column is still a column: 0+5 is D, so P" ruling="H12"
           procedure="fire" facts="a.type=infantry b.type=infantry b.formation=column b.state=shaken range=2" dice="5"
           expect="b.panicked b.recoil=2"/>
  <example title="In a wood, infantry given no formation is Adapted and Unformed: 2+5 is D" ruling="H3 M7"
           procedure="fire" facts="a.type=infantry b.type=infantry b.terrain=wood b.aspect=flank range=1" dice="5"
           expect="b.shaken"/>
  <example title="Adapted on difficult ground is a column: 2+3 is D" ruling="H14"
           procedure="fire" facts="a.type=infantry b.type=infantry b.formation=adapted b.terrain=difficult range=1" dice="3"
           expect="b.shaken"/>
  <example title="In a village it is in soft cover: 2+3 misses" ruling="H3"
           procedure="fire" facts="a.type=infantry b.type=infantry b.terrain=town range=1" dice="3" expect="nothing"/>
  <example title="Guns at 1 hex on a redoubt: 3+6 is D"
           procedure="fire" facts="a.type=artillery b.type=infantry b.terrain=fort range=1" dice="6" expect="b.shaken"/>
  <example title="Guns at 8 hexes on limbered guns: 0+5 is D"
           procedure="fire" facts="a.type=artillery b.type=artillery b.formation=limbered range=8" dice="5" expect="b.shaken"/>
  <example title="Shaken and limbered, they are a line: 0+5 is EC, which guns ignore" ruling="H12"
           procedure="fire" facts="a.type=artillery b.type=artillery b.formation=limbered b.state=shaken range=8" dice="5"
           expect="nothing"/>
  <example title="Guns ignore EC: 2+2, and no check" ruling="H13"
           procedure="fire" facts="a.type=infantry b.type=artillery range=1" dice="2" expect="nothing"/>
  <example title="Dispersed on dispersed: 1+4 is EC, and even elite with a headquarters fail on a 6" ruling="M1"
           procedure="fire" facts="a.type=light b.type=light b.grade=elite b.near_hq range=1" dice="4 6" expect="b.shaken"/>
  <example title="A column does not reach 2 hexes"
           procedure="fire" facts="a.type=infantry b.type=infantry a.formation=column range=2" expect="refused"/>
  <example title="Cavalry do not fire"
           procedure="fire" facts="a.type=cavalry b.type=infantry range=1" expect="refused"/>
  <example title="Panicked with no way back" ruling="M9"
           procedure="fire" facts="a.type=infantry b.type=infantry b.state=shaken b.trapped range=1" dice="4"
           expect="b.destroyed"/>

  <!-- Casebook: charges -->

  <example title="Even, die 1: the attacker takes DR" ruling="H10 M3"
           procedure="charge" facts="a.type=infantry b.type=infantry" dice="1" expect="a.shaken a.recoil"/>
  <example title="Die 2: the defender passes EC, and the attacker fails R/DR"
           procedure="charge" facts="a.type=infantry b.type=infantry" dice="2 1 5" expect="a.shaken a.recoil"/>
  <example title="Die 3: R and D"
           procedure="charge" facts="a.type=infantry b.type=infantry" dice="3" expect="a.recoil b.shaken"/>
  <example title="Die 4: the defender passes D/R, so the attacker recoils" ruling="M3"
           procedure="charge" facts="a.type=infantry b.type=infantry" dice="4 3" expect="a.recoil b.shaken"/>
  <example title="Die 4: the defender fails, so the attacker is Shaken and takes the hex" ruling="M8"
           procedure="charge" facts="a.type=infantry b.type=infantry" dice="4 4" expect="a.shaken a.advances b.recoil"/>
  <example title="Ordered to halt, it stays: die 5 is D and R" ruling="M8"
           procedure="charge" facts="a.type=infantry b.type=infantry a.afterwards=halt" dice="5" expect="a.shaken b.recoil"/>
  <example title="Elite on militia is +3, read as +2: die 6 is P" ruling="H9"
           procedure="charge" facts="a.type=infantry b.type=infantry a.grade=elite b.grade=militia" dice="6"
           expect="a.advances b.panicked b.recoil=2"/>
  <example title="A Shaken defender, so +1: die 2 is R and D, which adds nothing" ruling="H8"
           procedure="charge" facts="a.type=infantry b.type=infantry b.state=shaken" dice="2" expect="a.recoil"/>
  <example title="Die 6 is DR, which panics it" ruling="M11"
           procedure="charge" facts="a.type=infantry b.type=infantry b.state=shaken" dice="6"
           expect="a.advances b.panicked b.recoil=1"/>
  <example title="A Panicked defender, so +2: die 1 is R and D, back 2"
           procedure="charge" facts="a.type=infantry b.type=infantry b.state=panicked" dice="1" expect="a.recoil b.recoil=2"/>
  <example title="Into a wood at +2, 2−2 is under 1: the attacker takes R, the defender nothing" ruling="H10 H11"
           procedure="charge" facts="a.type=infantry b.type=infantry a.grade=elite b.terrain=wood" dice="2" expect="a.recoil"/>
  <example title="Cavalry on a flank, 5+2 is over 6: R/DR passed, and no EC for the attacker" ruling="H9 H10"
           procedure="charge" facts="a.type=cavalry b.type=infantry b.aspect=flank" dice="5 1" expect="a.advances b.recoil"/>
  <example title="Infantry downhill on the rear: 3+1+1 is D and R" ruling="H11"
           procedure="charge" facts="a.type=infantry b.type=infantry a.uphill b.aspect=rear" dice="3"
           expect="a.shaken a.advances b.recoil"/>
  <example title="Uphill, over a stream, into a village: 6−1−1−1 is R and D"
           procedure="charge" facts="a.type=infantry b.type=infantry b.uphill a.crossing=stream b.terrain=town" dice="6"
           expect="a.recoil b.shaken"/>
  <example title="Against a redoubt: 3−2 is DR"
           procedure="charge" facts="a.type=infantry b.type=infantry b.terrain=fort" dice="3" expect="a.shaken a.recoil"/>
  <example title="Cavalry on the flank of dispersed troops: 3+2 is D and R" ruling="M5"
           procedure="charge" facts="a.type=cavalry b.type=light b.aspect=flank" dice="3" expect="a.shaken a.advances b.recoil"/>
  <example title="Charged guns take their EC, and fail; the attacker passes R/DR" ruling="H13"
           procedure="charge" facts="a.type=infantry b.type=artillery" dice="2 4 1" expect="a.recoil b.shaken"/>
  <example title="Die 5 forces the guns back, and they are lost" ruling="M9"
           procedure="charge" facts="a.type=infantry b.type=artillery" dice="5" expect="a.shaken a.advances b.destroyed"/>
  <example title="Shaken units do not charge" ruling="M8"
           procedure="charge" facts="a.type=infantry b.type=infantry a.state=shaken" expect="refused"/>

  <!-- Casebook: the turn -->

  <example title="Shaken line troops rally on a 2" ruling="M4 M10"
           procedure="rally" facts="a.type=infantry a.state=shaken" dice="2" expect="a.rallies"/>
  <example title="Panicked militia, at 0, still pass on a 1" ruling="M1"
           procedure="rally" facts="a.type=infantry a.grade=militia a.state=panicked" dice="1" expect="a.rallies"/>
  <example title="On a 2 they go back" ruling="M10"
           procedure="rally" facts="a.type=infantry a.grade=militia a.state=panicked" dice="2" expect="a.recoil=2"/>
  <example title="Out of command, a column passes with a 3 and has 4 points" ruling="M7"
           procedure="march" facts="a.type=infantry a.formation=column a.out_of_command" dice="3" expect="a.moves=4"/>
  <example title="With a 4 it stays" ruling="M7"
           procedure="march" facts="a.type=infantry a.out_of_command" dice="4" expect="a.hesitates"/>
  <example title="A headquarters rates 3, whoever is near" ruling="M6"
           facts="a.type=hq a.grade=elite a.near_hq" that="effectiveness=3"/>
  <example title="One of two units Panicked breaks an army" ruling="M12"
           facts="a.army.1.type=infantry a.army.1.state=panicked a.army.2.type=cavalry a.army.3.type=hq" that="broken"/>
</rules>
