<?xml version="1.0" encoding="UTF-8"?>
<rules id="napoleonic-grid" format="1" title="Napoleonic Battalions" subtitle="Dice pools on a square grid"
       credit="Figures from one unsigned page of fire tables.">
  <scale unit="spaces" short="sp"/>

  <!-- Troops -->

  <fact id="type" label="Troop type" also="Arm, Troops">
    <option id="infantry" label="Infantry" look="foot" also="Line infantry, Line, Foot"/>
    <option id="light_cavalry" label="Light cavalry" look="light-horse"
            also="Hussars, Lancers, Light dragoons, Chasseurs à cheval"/>
    <option id="heavy_cavalry" label="Heavy cavalry" look="horse" also="Cuirassiers, Carabiniers, Heavy dragoons"/>
    <option id="foot_guns" label="Foot artillery" look="guns" also="Artillery, Guns, Foot battery"/>
    <option id="horse_guns" label="Horse artillery" look="guns" also="Horse battery"/>
    <option id="leader" label="Leader" look="leader" also="General, Commander"/>
    <class id="cavalry" label="cavalry" is="light_cavalry heavy_cavalry"/>
    <class id="artillery" label="artillery" is="foot_guns horse_guns"/>
  </fact>
  <fact id="formation" label="Formation" default="line">
    <option id="line" label="line"/>
    <option id="march_column" label="march column"/>
    <option id="attack_column" label="attack column"/>
    <option id="closed_column" label="closed column"/>
    <option id="mass" label="battalion mass"/>
    <option id="square" label="square"/>
    <option id="semi_formed" label="semi-formed order"/>
    <option id="skirmish" label="skirmish order"/>
    <class id="wide" label="in line, semi-formed or skirmishing" is="line semi_formed skirmish"/>
    <class id="loose" label="semi-formed or skirmishing" is="semi_formed skirmish"/>
    <class id="solid" label="in square or mass" is="square mass"/>
  </fact>
  <fact id="grade" label="Grade" default="veteran" also="Quality, Class, Rating">
    <option id="militia" label="Militia"/>
    <option id="conscript" label="Conscript"/>
    <option id="green" label="Green"/>
    <option id="veteran" label="Veteran"/>
    <option id="crack" label="Crack"/>
    <option id="elite" label="Elite"/>
    <option id="grenadier" label="Grenadier"/>
    <option id="guard" label="Guard"/>
  </fact>
  <fact id="nation" label="Nation" default="other" also="Nationality">
    <option id="other" label="Other nation"/>
    <option id="british" label="British" also="Britain"/>
    <option id="kgl" label="King's German Legion"/>
    <option id="french" label="French" also="France"/>
  </fact>
  <fact id="calibre" label="Calibre (lb)" min="1" max="32" default="6" ruling="G4"/>
  <fact id="rifles" label="armed with rifles" ruling="H4"/>
  <fact id="company" label="a single skirmishing company" look="light-foot"/>
  <fact id="two_sides" label="covering two sides of its space"/>
  <fact id="limbered" label="limbered" not="unlimbered"/>
  <fact id="dismounted" label="dismounted" not="mounted" ruling="G16"/>
  <fact id="figures" label="Figures" min="1" max="48" ruling="H1"
        default="if(type=infantry, if(company, 4, 24), if(type=cavalry, 12, if(type=artillery, 6, 1)))"/>
  <fact id="lost" label="Figures lost" min="0" max="48" default="0" track="yes"/>
  <fact id="status" label="Morale" default="steady">
    <option id="steady" label="steady"/>
    <option id="halt" label="halted"/>
    <option id="fall_back" label="falling back"/>
    <option id="retreat" label="retreating"/>
    <option id="rout" label="routing"/>
  </fact>
  <fact id="disordered" label="disordered"/>

  <fact id="left" label="Figures left" is="figures - lost"/>
  <fact id="mounted" label="mounted cavalry" is="type=cavalry and not dismounted"/>
  <fact id="light_guns" label="light artillery" is="type=artillery and calibre=..6" ruling="G14"/>
  <fact id="formed" label="formed" is="type=infantry|cavalry and formation != loose"/>

  <require that="type=infantry or formation=line or (type=cavalry and formation=march_column)"
           else="{type} cannot be in {formation}"/>
  <require that="not company or formation=skirmish" else="a single company must be skirmishing"/>
  <require that="not two_sides or (type=infantry and formation=wide)"
           else="only infantry in line, semi-formed or skirmishing can cover two sides"/>
  <require that="type=artillery or not limbered" else="only artillery can be limbered"/>
  <require that="type=cavalry or not dismounted" else="only cavalry can be dismounted"/>

  <!-- Leaders -->

  <role id="escort" label="unit he has joined" lasts="game" ruling="H3"
        map="pick(occupants, 0, type=leader and it.type != leader)"/>
  <role id="general" label="leader in its space" inverse="escort" ruling="H3"
        map="pick(occupants, 0, type != leader and it.type=leader)"/>
  <fact id="with_leader" of="situation" label="with a leader in its space" lasts="turn" default="has(general)"/>

  <!-- The ground, and what the umpire judges -->

  <fact id="terrain" of="place" label="Terrain" default="open">
    <option id="open" label="Open ground" look="open"/>
    <option id="woods" label="Woods" look="wood"/>
    <option id="village" label="City or village" look="town"/>
    <option id="wall" label="Wall or earthworks" look="fort"/>
    <option id="low_wall" label="Low wall or hamlet" look="field"/>
    <option id="strongpoint" label="Strongpoint" look="fort"/>
    <option id="bridge" label="Bridge" look="bridge" ruling="H1"/>
    <option id="water" label="Deep water" look="water" ruling="H1"/>
    <class id="light" label="light terrain" is="low_wall"/>
    <class id="heavy" label="heavy terrain" is="woods village wall"/>
    <class id="close" label="heavy terrain or a strongpoint" is="heavy strongpoint" ruling="H2"/>
    <class id="cover" label="cover" is="light close" ruling="H8"/>
  </fact>
  <fact id="height" of="place" label="Height" min="0" max="9" default="0" ruling="H1"/>
  <fact id="road" of="place" label="on a road" look="road" ruling="H1"/>
  <fact id="rubble" of="place" label="Rubble" min="0" max="9" default="0"/>
  <fact id="ruined" of="place" label="in ruins" look="rubble" quiet="yes"/>
  <fact id="burning" of="place" label="on fire" look="fire"/>

  <!-- A diagonal is a space and a half, and the total is rounded down. -->
  <fact id="spaces_away" is="steps + min(abs(ahead), abs(aside)) / 2" ruling="H1"
        caption="a diagonal counts half as much again, rounding the total down" label="Distance in spaces"/>
  <fact id="range" of="pair" label="Range" min="1" max="200" distance="yes" map="spaces_away"/>
  <fact id="gap" of="pair" label="Spaces to move to come alongside" min="0" max="200" distance="yes" lasts="turn"
        map="max(0, spaces_away - 1)"/>
  <fact id="all_round" label="facing all round" is="formation=square|skirmish" ruling="H4"/>
  <fact id="in_view" of="situation" label="has the target in its arc and in sight" default="yes" ruling="H4"
        map="bears_on_foe and sight"/>
  <fact id="bears_on_foe" label="has the target in its arc" is="all_round or if(two_sides, 135, 45) >= bearing" ruling="H4"/>
  <!-- On a table the umpire rules on arc and sight together. -->
  <fact id="arc_or_sight" is="if(in_view, out_of_arc, if(on_map, if(bears_on_foe, out_of_sight, out_of_arc), out_of_either))">
    <option id="out_of_arc" label="arc"/> <option id="out_of_sight" label="sight"/>
    <option id="out_of_either" label="arc or its sight"/>
  </fact>
  <fact id="has_flanks" label="having flanks" is="not all_round and formation != mass" ruling="H4"/>
  <fact id="flanked" of="situation" label="taken in flank or rear" lasts="turn"
        map="has_flanks and bearing > if(two_sides, 135, 45)"/>
  <fact id="open_flank" label="taken in flank or rear" is="flanked and has_flanks" ruling="H4"/>
  <fact id="screened" of="situation" label="beyond skirmishers" lasts="turn" ruling="G14"
        map="any(between, it.formation=skirmish)"/>
  <fact id="own_crowd" is="if(type=infantry|cavalry, left, 0)" caption="its figures left, if infantry or cavalry"/>
  <fact id="crowd" of="situation" label="Infantry and cavalry figures in its space" min="0" max="200" lasts="turn"
        default="own_crowd" map="own_crowd + sum(occupants, it.own_crowd, it != self)" ruling="G11"/>

  <!-- Results, and what is remembered during a turn -->

  <fact id="moved" label="has moved" lasts="turn" quiet="yes"/>
  <fact id="changed" label="has changed formation" lasts="turn" quiet="yes"/>
  <fact id="limber_order" label="limbering or unlimbering" lasts="turn" quiet="yes"/>
  <fact id="hesitant" label="hesitating" lasts="turn" quiet="yes"/>
  <fact id="must_test" label="has losses to test for" lasts="turn" quiet="yes"/>
  <fact id="hit_in_flank" label="hit in flank or rear" lasts="turn" quiet="yes"/>
  <fact id="tested" label="has tested morale" lasts="turn" quiet="yes"/>
  <fact id="shaken" label="shaken this turn" lasts="turn" quiet="yes"/>
  <fact id="restless" label="not at rest" lasts="turn" quiet="yes"/>
  <fact id="casualties" of="step" label="Casualties from this attack" min="0" max="1000" default="0"/>

  <effect id="kills" label="loses # figure" plural="loses # figures" severity="1" change="lost = lost + amount, must_test = yes"/>
  <effect id="raked" change="hit_in_flank = yes" merge="worst" quiet="yes"/>
  <effect id="disorder" label="is disordered" merge="worst" severity="1" change="disordered = yes, restless = yes"/>
  <effect id="leader_killed" label="loses its leader" merge="worst" severity="5"/>
  <effect id="blaze" label="has its cover set on fire" merge="worst" change="burning = yes"/>
  <effect id="rubble" label="takes # rubble" change="rubble = rubble + amount, ruined = yes"/>
  <settle id="spent" when="type != leader and figures >= 4 * left" then="destroyed" caption="Down to a quarter of its figures"
          ruling="H8"/>

  <!-- Command and formation -->

  <constant id="command_reach" value="4" distance="yes" ruling="H3"/>
  <constant id="to_obey" value="4" ruling="H3"/>
  <fact id="out_of_command" of="situation" label="out of command" lasts="turn" ruling="H3"
        map="type != leader and not any(friends(command_reach), it.type=leader and command_reach >= spaces_away(it))"/>
  <note id="obeying" phase="formation" ruling="H3 H7" replaces="phase.formation has_orders verb.react">
    A unit that is out of command rolls before it moves or changes formation. After all changes, steady infantry so
    ordered, that have made none, may form square in haste against charging cavalry.
  </note>
  <note id="command" title="Command" phase="formation" ruling="H3" replaces="out_of_command">
    A unit with no leader within {command_reach} spaces is out of command.
  </note>
  <note id="changes" title="Changes" phase="formation" ruling="H2 G16"
        replaces="verb.form verb.deploy verb.extend verb.limber verb.unlimber verb.mount verb.dismount forming willing
                  effect.limbers effect.unlimbers effect.mounts effect.dismounts effect.extends effect.forms_line
                  effect.forms_march_column effect.forms_attack_column effect.forms_closed_column effect.forms_mass
                  effect.forms_square effect.forms_semi_formed effect.forms_skirmish">
    Infantry take any formation, and cavalry line or march column; a lone company stays in skirmish order. A line,
    semi-formed unit or skirmishers may extend over two sides of their space. Guns limber or unlimber; cavalry mount or
    dismount. Retreating, routing and hesitating units take no orders.
  </note>

  <fact id="new_formation" of="order" like="formation" label="New formation" default="line"/>
  <effect id="hesitates" label="hesitates" change="hesitant = yes"/>
  <effect id="forms_line" label="forms line" change="formation = line, two_sides = no, changed = yes"/>
  <effect id="forms_march_column" label="forms march column" change="formation = march_column, two_sides = no, changed = yes"/>
  <effect id="forms_attack_column" label="forms attack column" change="formation = attack_column, two_sides = no, changed = yes"/>
  <effect id="forms_closed_column" label="forms closed column" change="formation = closed_column, two_sides = no, changed = yes"/>
  <effect id="forms_mass" label="forms battalion mass" change="formation = mass, two_sides = no, changed = yes"/>
  <effect id="forms_square" label="forms square" change="formation = square, two_sides = no, changed = yes"/>
  <effect id="forms_semi_formed" label="takes semi-formed order" change="formation = semi_formed, two_sides = no, changed = yes"/>
  <effect id="forms_skirmish" label="takes skirmish order" change="formation = skirmish, two_sides = no, changed = yes"/>
  <effect id="extends" label="extends over two sides" change="two_sides = yes, changed = yes"/>
  <effect id="limbers" label="limbers up" change="limbered = yes, limber_order = yes, changed = yes"/>
  <effect id="unlimbers" label="unlimbers" change="limbered = no, limber_order = yes, changed = yes"/>
  <effect id="mounts" label="mounts" change="dismounted = no, changed = yes"/>
  <effect id="dismounts" label="dismounts" change="dismounted = yes, changed = yes"/>
  <grid id="forming" title="Changes of formation" rows="new_formation" gives="effects" sheet="no">
    <column key="result"/>
    <row key="line" cells="forms_line"/>
    <row key="march_column" cells="forms_march_column"/>
    <row key="attack_column" cells="forms_attack_column"/>
    <row key="closed_column" cells="forms_closed_column"/>
    <row key="mass" cells="forms_mass"/>
    <row key="square" cells="forms_square"/>
    <row key="semi_formed" cells="forms_semi_formed"/>
    <row key="skirmish" cells="forms_skirmish"/>
  </grid>

  <procedure id="obey" title="Out of command" parties="1" phase="formation" ruling="H3">
    <roll id="die" dice="1d6" label="Die"/>
    <apply id="if_passed" when="die >= to_obey" then="nothing" label="Obeys"/>
    <apply id="if_failed" when="to_obey > die" then="hesitates" label="Does not obey"/>
  </procedure>

  <procedure id="form_square" title="Forming square in haste" parties="1" phase="formation" ruling="H7">
    <roll id="die" dice="1d6" label="Die"/>
    <apply id="if_passed" when="die >= to_obey" then="forms_square" label="In time"/>
    <apply id="if_failed" when="to_obey > die" then="nothing" label="Too slow"/>
  </procedure>

  <!-- Movement -->

  <table id="pace" title="Move" phase="movement" distance="yes" ruling="H2">
    <row id="square" when="type=infantry and formation=square" then="0" caption="Square"/>
    <row id="deployed" when="type=artillery and not limbered" then="0" caption="Unlimbered guns"/>
    <row id="line" when="type=infantry and formation=line|closed_column|mass" then="1" caption="Line, closed column, mass"/>
    <row id="attack" when="type=infantry and formation=attack_column|loose" then="2"
         caption="Attack column, semi-formed, skirmish"/>
    <row id="dismounted" when="type=cavalry and dismounted" then="2" caption="Dismounted cavalry"/>
    <row id="foot_guns" when="type=foot_guns and limbered" then="2" caption="Limbered foot guns"/>
    <row id="march" when="type=infantry and formation=march_column" then="3" caption="March column"/>
    <row id="horse_guns" when="type=horse_guns and limbered" then="3" caption="Limbered horse guns"/>
    <row id="cavalry" when="mounted" then="4" caption="Cavalry"/>
    <row id="leader" when="type=leader" then="5" caption="Leader"/>
  </table>
  <note id="moving" title="Moves" phase="movement" ruling="H2 H7"
        replaces="verb.move verb.face verb.charge verb.join allowance length">
    A change of formation takes a space off the move; any move left is enough for 1 space. Units that are not steady may only go back. Steady infantry or
    cavalry, not in square, charge if they can reach the enemy.
  </note>
  <note id="grid" title="The grid" phase="movement" ruling="H1" replaces="board">
    A step costs 2 points, a diagonal 3, and heavy terrain off a road 2 more. Each turn costs 2, except for leaders,
    squares and skirmishers; there are 4 facings. A unit has {board.limit} points for each space of its move, plus
    {board.limit}, and can always take a step or turn. Deep water and fire are closed. It may join friends if they are
    fewer than 2 units, leaders aside, and the figures come to at most 48. Leaders and skirmishers pass through anyone;
    anyone passes through them or guns. Chargers take a contested space. Formed troops, heavy terrain and higher ground
    block sight.
  </note>
  <note id="after_moving" phase="movement" ruling="H6" replaces="phase.movement">
    After all moves, formed troops that have moved and are in heavy terrain or a strongpoint, off the road, are
    disordered. A unit in a burning space goes back 1 space.
  </note>
  <note id="measuring" title="Measuring" phase="movement" ruling="H1" replaces="range gap escort general bears_on_foe">
    Range is the distance in spaces, and a charge must cover 1 less. A leader is with the unit in his space. A unit's arc
    is 45° to either side of ahead, 135° if it covers a flank too, or all round if it faces all round.
  </note>
  <fact id="allowance" label="Move allowance" is="max(0, pace - number(changed))" distance="yes"/>
  <fact id="length" of="order" label="Length of move" min="1" max="200" distance="yes" default="max(1, allowance)"/>

  <effect id="moves" label="moves # space" plural="moves # spaces" distance="yes" action="move" change="moved = yes, restless = yes"/>
  <effect id="charges" label="charges" plural="charges" action="move" change="moved = yes, restless = yes"/>
  <effect id="engages" action="engage" quiet="yes"/>
  <effect id="leaves" unlink="escort" quiet="yes"/>
  <effect id="turns" label="turns" action="face" change="restless = yes"/>

  <!-- Fire -->

  <constant id="to_kill" value="5" ruling="H5"/>

  <note id="firing" title="Who fires" phase="fire" ruling="H5" replaces="verb.fire verb.second_fire phase.fire armed">
    Any unit that is not charging, at a target in its arc and in sight; if either is engaged, only at its own opponent,
    and not to its flank. Guns must be unlimbered, or limbering without moving. A square, or a unit covering two sides,
    may also fire from another side, unless its other target, within 2 spaces, is on that side. A charged unit with no
    orders fires at the chargers.
  </note>
  <note id="arcs" title="Arcs" ruling="H4" replaces="in_view flanked all_round has_flanks open_flank">
    A unit fires within 45° of ahead, or 135° if covering two sides; over 45°, or 135° if covering two sides, is its
    flank or rear. Squares and skirmishers fire all round.
  </note>
  <grid id="weapons" title="Ranges" phase="fire" corner-label="Up to">
    <column key="normal" label="Normal" distance="yes" ruling="G1"/>
    <column key="extreme" label="Extreme" distance="yes"/>
    <row key="musket" label="Muskets, carbines" when="type != artillery and not rifles" cells="1 -" ruling="H4"/>
    <row key="rifle" label="Rifles" when="type != artillery and rifles" cells="2 -" ruling="H4"/>
    <row key="light" label="Guns to 6 lb" when="light_guns" cells="4 8"/>
    <row key="heavy" label="Heavier guns" when="type=artillery and not light_guns" cells="6 12" ruling="G1"/>
  </grid>
  <constant id="extreme_dice" value="1" ruling="G2"/>

  <grid id="base_dice" title="Base dice" phase="fire" corner="firer" corner-label="Firer">
    <column key="infantry" label="Against / Infantry" when="foe.type=infantry"/>
    <column key="cavalry" label="Against / Cavalry" when="foe.type=cavalry"/>
    <column key="artillery" label="Against / Artillery" when="foe.type=artillery"/>
    <row key="artillery"    cells="4 3 2" label="Artillery" when="type=artillery"/>
    <row key="cavalry"      cells="1 1 0" label="Cavalry" when="type=cavalry"/>
    <row key="line"         cells="5 3 2" label="Line" when="type=infantry and formation=line"/>
    <row key="march_column" cells="1 1 1" label="March column" when="type=infantry and formation=march_column"/>
    <row key="attack_or_closed_column" cells="3 2 1" label="Attack or closed column"
         when="type=infantry and formation=attack_column|closed_column|mass"/>
    <row key="square"       cells="1 1 1" label="Square, each of two sides" when="type=infantry and formation=square"/>
    <row key="semi_formed"  cells="2 2 1" label="Semi-formed" when="type=infantry and formation=semi_formed"/>
    <row key="skirmish"     cells="2 1 1" label="Skirmish" when="type=infantry and formation=skirmish"/>
    <impossible when="type=leader"/>
    <impossible when="foe.type=leader"/>
    <footnote ruling="G12">A battalion mass fires as a closed column.</footnote>
  </grid>

  <sum id="grade_dice" title="Grade" phase="fire">
    <row id="guard_grenadier" add="+2" when="grade=guard|grenadier" caption="Guard or grenadier"/>
    <row id="elite_crack" add="+1" when="grade=elite|crack" caption="Elite or crack"/>
    <row id="veteran" add="0" when="grade=veteran" caption="Veteran"/>
    <row id="green_conscript" add="-1" when="grade=green|conscript" caption="Green or conscript"/>
    <row id="militia" add="-2" when="grade=militia" caption="Militia"/>
  </sum>
  <sum id="status_dice" title="Own state" phase="fire">
    <row id="infantry_lost" add="-1" when="type=infantry" per="lost / 3" caption="Each 3 infantry lost" ruling="G13"/>
    <row id="cavalry_lost" add="-1" when="type=cavalry" per="lost / 2" caption="Each 2 cavalry lost" ruling="G13"/>
    <row id="gunners_lost" add="-1" when="type=artillery" per="lost / 2" caption="Each 2 gunners lost" ruling="G13"/>
    <row id="halt" add="-2" when="status=halt" caption="Halted"/>
    <row id="fallback_or_disorder" add="-3" when="status=fall_back|retreat|rout or disordered" caption="Falling back or disordered"
         ruling="G14"/>
    <footnote>Retreating and routing units do not fire.</footnote>
  </sum>
  <sum id="terrain_dice" title="Target's terrain" phase="fire">
    <row id="light" add="-2" when="foe.terrain=light" caption="Light terrain: low wall, hamlet"/>
    <row id="heavy" add="-3" when="foe.terrain=heavy" caption="Heavy terrain: woods, village, wall"/>
    <row id="strongpoint" add="-4" when="foe.terrain=strongpoint" caption="Strongpoint"/>
  </sum>
  <fact id="useful_rubble" is="min(foe.rubble, -terrain_dice)" ruling="G15"/>
  <sum id="fire_dice" title="Other fire modifiers" phase="fire">
    <row id="british_kgl_small_arms" group="Firer" add="+1" when="nation=british|kgl and type != artillery"
         caption="British or KGL small arms"/>
    <row id="french_battery" group="Firer" add="+1" when="nation=french and type=artillery" caption="French battery"/>
    <row id="light_artillery" group="Firer" add="-1" when="light_guns" caption="Light artillery, to 6 lb" ruling="G14"/>
    <row id="limber_unlimber_order" group="Firer" add="-3" when="type=artillery and limber_order"
         caption="Limbering or unlimbering"/>
    <row id="flank_or_rear" group="Target" add="+3" when="foe.open_flank" caption="In flank or rear"/>
    <row id="guns_at_square" group="Target" add="+3" when="foe.formation=solid and type=artillery"
         caption="Square or mass, under artillery fire" ruling="G12"/>
    <row id="dense" group="Target" add="+2" when="foe.crowd >= 37" caption="37 or more foot and horse in its space" ruling="G11"/>
    <row id="column" group="Target" add="+2" when="foe.formation=closed_column|march_column and type=artillery"
         caption="Closed or march column, under artillery fire"/>
    <row id="muskets_at_square" group="Target" add="+1" when="foe.formation=solid and type != artillery"
         caption="Square or mass, under musketry" ruling="G12"/>
    <row id="limbered" group="Target" add="+1" when="foe.limbered" caption="Limbered artillery"/>
    <row id="rubble" group="Target" add="+1" per="useful_rubble" caption="Each rubble, up to the terrain's penalty" ruling="G15"/>
    <row id="semi_formed" group="Target" add="-1" when="foe.formation=semi_formed" caption="Semi-formed"/>
    <row id="beyond_skirmishers" group="Target" add="-2" when="foe.screened" caption="Beyond skirmishers"/>
    <row id="skirmishers" group="Target" add="-3" when="foe.formation=skirmish" caption="Skirmishers"/>
    <footnote ruling="H4">Squares, masses and skirmishers have no flank or rear.</footnote>
  </sum>

  <grid id="criticals" title="Artillery criticals" rows="foe.terrain" corner="terrain"
        corner-label="Target's terrain" ruling="G3">
    <column key="fire.light" name="fire" label="Fire on / Under 12 lb" when="calibre=..11" ruling="G3 G4"/>
    <column key="fire.heavy" name="fire" label="Fire on / 12 lb or more" when="calibre=12.."/>
    <column key="rubble.light" name="rubble" label="Rubble on / Under 12 lb" when="calibre=..11" ruling="G3 G4"/>
    <column key="rubble.heavy" name="rubble" label="Rubble on / 12 lb or more" when="calibre=12.."/>
    <row key="woods"       cells="11 11 - -"/>
    <row key="village"     cells="11 11 8 7"/>
    <row key="wall"        cells="-  -  7 6"/>
    <row key="low_wall"    cells="-  -  6 5"/>
    <row key="strongpoint" cells="12 12 9 8"/>
    <impossible when="foe.terrain != cover"/>
    <footnote ruling="H6">Test whenever guns fire. Troops quit a burning space next turn, and none may enter.</footnote>
  </grid>

  <grid id="leader_loss" title="Leader loss" rows="casualties" corner="casualties"
        corner-label="Casualties">
    <column key="killed_on" label="Killed on"/>
    <row key="0" cells="12"/>
    <row key="1" cells="11"/>
    <row key="2" cells="10"/>
    <row key="3" cells="9"/>
    <row key="4" cells="8"/>
    <row key="5" cells="7"/>
    <row key="6" cells="6"/>
    <row key="7" cells="5"/>
    <row key="8" cells="4"/>
    <row key="9" cells="3" when="casualties >= 9" label="9 or more" ruling="G7"/>
    <trend fact="casualties" falls="yes"/>
  </grid>

  <fact id="reach" label="Longest range" is="first(weapons.extreme, weapons.normal)" distance="yes"/>
  <fact id="armed" label="able to fire" is="type != leader and (not limbered or (limber_order and not moved))"/>
  <fact id="shot_range" is="if(touching, 1, range)" distance="yes" label="Range of the shot"/>

  <procedure id="fire" title="Fire" phase="fire">
    <require id="armed" that="armed" else="leaders and limbered guns cannot fire" caption="-"/>
    <require id="willing" that="status != retreat|rout" else="it is {status}, and cannot fire" caption="-"/>
    <require id="at_place" that="type=artillery or not foe.is_place" else="only artillery can fire at a place"
             caption="Only guns fire at empty ground."/>
    <require id="at_leader" that="foe.is_place or foe.type != leader" else="a leader cannot be picked out" ruling="H3"
             caption="Nobody fires at a lone leader."/>
    <require id="in_range" that="reach >= shot_range" else="the target is out of range: {shot_range} away, and it reaches {reach}"
             caption="The target must be in range; in contact, that is the closest."/>
    <call id="volley" when="not foe.is_place" procedure="volley" caption="Throw the Fire dice."/>
    <call id="criticals" when="type=artillery and foe.terrain=cover" procedure="criticals"
          caption="Guns firing into cover also try for Critical hits."/>
  </procedure>

  <fact id="most_dice" label="Most dice" is="if(company or mounted or formation=march_column, 1, -)" ruling="G10"
        caption="1 for a march column, mounted cavalry or a lone company; others have no limit"/>

  <fact id="added_dice" is="grade_dice + status_dice + terrain_dice + fire_dice"/>

  <procedure id="volley" title="Fire dice" phase="fire" simultaneous="yes">
    <let id="far" when="shot_range > weapons.normal" is="extreme_dice" label="Base dice at extreme range" ruling="G2"
         caption="Take the Base dice; beyond normal range, {extreme_dice} die."/>
    <let id="base" is="if(far > 0, far, base_dice)" caption="-"/>
    <apply id="as_column" when="formation=mass" then="nothing" label="A mass fires as a closed column" ruling="G12"/>
    <apply id="no_flank" for="b" when="flanked and not has_flanks" then="nothing" label="Its formation has no flank" ruling="H4"/>
    <let id="halved" when="two_sides and type=infantry and formation=wide" is="base / 2" otherwise="base"
         label="Halved for covering two sides"
         caption="Halve them (rounding down) for infantry covering two sides of a space."/>
    <let id="modified" is="halved + added_dice"
         caption="Add the modifiers for grade, own state and the target's terrain, and any others."/>
    <let id="limited" when="modified > most_dice" is="most_dice" otherwise="modified"
         label="Limited to one die" ruling="G10" caption="Throw no more than its Most dice."/>
    <let id="pool" is="max(0, limited)" label="Dice to throw" caption="-"/>
    <roll id="hits" dice="pool" at-least="to_kill" label="Hits" ruling="H5"
          caption="Each {to_kill} or more kills a figure."/>
    <apply id="no_dice" when="pool=0" then="nothing" label="No dice are left"/>
    <apply id="losses" when="hits > 0" then="foe.kills=min(hits, foe.left) foe.raked=number(foe.open_flank)" label="Casualties"
           caption="-"/>
    <call id="leader" when="foe.with_leader" procedure="leader_loss" a="foe" with="casualties=min(hits, foe.left)"
          caption="A leader in the space is then at risk."/>
  </procedure>

  <procedure id="criticals" title="Critical hits">
    <let id="fire_on" when="has(criticals.fire) and not foe.burning" is="criticals.fire" caption="-"/>
    <roll id="for_fire" when="fire_on > 0" dice="2d6" label="Roll for fire" ruling="G6"
          caption="Roll 2D6 for fire, unless it is burning already."/>
    <apply id="if_fire" when="fire_on > 0 and for_fire >= fire_on" then="foe.blaze" label="Fire"
           caption="The score in Artillery criticals, or more, sets the cover alight."/>
    <let id="rubble_on" when="has(criticals.rubble)" is="criticals.rubble" caption="-"/>
    <roll id="for_rubble" when="rubble_on > 0" dice="2d6" label="Roll for rubble" ruling="G6"
          caption="Roll 2D6 for rubble."/>
    <apply id="if_rubble" when="rubble_on > 0 and for_rubble >= rubble_on" then="foe.rubble" label="Rubble"
           caption="The score shown, or more, adds rubble."/>
  </procedure>

  <procedure id="leader_loss" title="Risk to the leader" parties="1">
    <let id="killed_on" is="leader_loss"/>
    <roll id="risk" dice="2d6" label="Dice"/>
    <apply id="if_killed" when="risk >= killed_on" then="leader_killed general.destroyed" label="He falls" ruling="G7"/>
  </procedure>

  <!-- Melee -->

  <table id="melee_base" title="Melee dice" phase="melee" ruling="H7">
    <row id="heavy" when="type=heavy_cavalry and mounted and formation != march_column" then="6" caption="Heavy cavalry"/>
    <row id="light" when="type=light_cavalry and mounted and formation != march_column" then="5" caption="Light cavalry"/>
    <row id="attack" when="type=infantry and formation=attack_column" then="5" caption="Attack column"/>
    <row id="line" when="type=infantry and formation=line|closed_column|mass" then="4" caption="Line, closed column, mass"/>
    <row id="square" when="type=infantry and formation=square" then="3" caption="Square"/>
    <row id="other" others="yes" then="2" caption="Semi-formed, march column, guns, dismounted"/>
    <row id="skirmish" when="type=infantry and formation=skirmish" then="1" caption="Skirmishers"/>
  </table>
  <fact id="attacking" of="step" label="attacking"/>
  <sum id="melee_dice" title="Melee modifiers" phase="melee" ruling="H7">
    <row id="flank" add="+3" when="attacking and foe.open_flank" caption="Attacking a flank or rear"/>
    <row id="cavalry" add="+2" when="mounted and foe.type=infantry and foe.formation != solid"
         caption="Cavalry against infantry not in square or mass"/>
    <row id="rubble" add="+1" when="attacking" per="useful_rubble" caption="Attacking: each rubble, as for fire"/>
  </sum>

  <!-- A unit with several enemies throws only against the one most nearly ahead, or on a table against the first. -->
  <fact id="strikes" label="fights this enemy" is="not has(opponents) or foe=pick(opponents, first(bearing(it), 0))" ruling="H7"
        caption="the opponent nearest to its front"/>
  <effect id="parts" ends-contact="yes" quiet="yes"/>
  <effect id="advances" label="takes the ground" merge="worst" action="advance"/>

  <constant id="fewest_dice" value="1" sheet="no" ruling="H7"/>
  <procedure id="melee" title="Melee" phase="melee" ruling="H7">
    <apply id="caught" for="both" when="type=leader" then="destroyed" label="A lone leader is captured" ruling="H3"
           caption="A lone leader is captured."/>
    <let id="fought" is="a.type != leader and b.type != leader" caption="-"/>
    <let id="attacking" for="a" is="not aims_at_each_other" caption="-"/>
    <apply id="no_flank" for="both" when="flanked and not has_flanks" then="nothing" label="Its formation has no flank"
           ruling="H4"/>
    <let id="checked" for="both" when="fought and mounted and foe.formation=square" is="1" label="Dice against a square"
         caption="Cavalry throws just 1 die against a square."/>
    <let id="pool" for="both" when="fought and strikes" label="Dice to throw"
         is="if(checked > 0, checked, max(fewest_dice, melee_base + grade_dice + status_dice + if(attacking, terrain_dice, 0) + melee_dice))"
         caption="Otherwise take the Melee dice, with the Melee modifiers, the fire modifiers for grade and own
                  state, and for a charger that is not itself charged the target's terrain: at least {fewest_dice}."/>
    <roll id="hits" for="both" dice="pool" at-least="to_kill" label="Hits"
          caption="Each {to_kill} or more kills a figure."/>
    <let id="casualties" for="both" is="min(foe.hits, left)" caption="-"/>
    <apply id="losses" for="both" when="fought" then="kills=casualties disorder raked=number(open_flank) parts" label="Outcome"
           caption="Both are disordered, and part."/>
    <call id="leader" for="both" when="fought and with_leader" procedure="leader_loss" with="casualties=casualties"
          caption="A leader in the space is at risk."/>
    <let id="loser" for="both" is="casualties > foe.casualties" caption="-"/>
    <call id="morale" for="both" when="loser and 4 * (left - casualties) > figures" procedure="morale"
          label="Loses the melee, and tests morale"
          with="casualties=casualties, beaten=yes, hit_in_flank=hit_in_flank or open_flank,
                with_leader=with_leader and took.leader_killed=0"
          caption="Whoever lost more, if over a quarter of it is left, takes a Morale test as beaten."/>
    <apply id="won" when="b.loser and attacking" then="advances" label="The attacker wins"
           caption="A winning charger takes the ground."/>
    <apply id="tied" when="fought and a.casualties = b.casualties" then="nothing" label="Equal losses: the defender keeps its space"/>
  </procedure>
  <fact id="aims_at_each_other" label="charging each other" is="aims.charge and foe.aims.charge" ruling="H7"/>

  <!-- Morale -->

  <constant id="to_rally" value="7" ruling="H8"/>
  <constant id="rout_move" value="3" distance="yes" ruling="H8"/>
  <note id="testing" phase="morale" ruling="H8"
        replaces="phase.morale effect.rallies effect.recovers effect.halts effect.falls_back effect.retreats
                  effect.routs effect.kills effect.disorder new_status">
    Units with losses take a Morale test, if they have not had one. Those routing from an earlier turn go back
    {rout_move} spaces. Any not steady, and not shaken this turn, try to Rally. Disorder ends after a turn at rest.
  </note>
  <sum id="morale_modifiers" title="Morale modifiers" phase="morale" ruling="H8">
    <row id="leader" add="+1" when="with_leader" caption="Leader in the space"/>
    <row id="cover" add="+1" when="terrain=cover" caption="In cover"/>
    <row id="losses" add="-1" per="4 * (lost + casualties) / figures" caption="Each full quarter lost"/>
    <row id="flank" add="-1" when="hit_in_flank" caption="Hit in flank or rear"/>
  </sum>
  <fact id="score" of="step" label="Score" min="-20" max="20"/>
  <fact id="beaten" of="step" label="beaten in melee"/>
  <table id="morale_result" title="Morale result" gives="status" phase="morale" ruling="H8">
    <row id="steady" when="score >= 6" then="steady" caption="6 or more"/>
    <row id="halt" when="score=5" then="halt" caption="5"/>
    <row id="fall_back" when="score=4" then="fall_back" caption="4"/>
    <row id="retreat" when="score=3" then="retreat" caption="3"/>
    <row id="rout" when="score=..2" then="rout" caption="2 or less"/>
  </table>
  <fact id="new_status" of="step" like="status" label="New state" default="status"/>
  <table id="giving_way" title="What each state does" gives="effects" phase="morale" ruling="H8">
    <row id="halt" when="new_status=halt" then="halts" caption="Halted"/>
    <row id="fall_back" when="new_status=fall_back" then="falls_back retires=1" caption="Falling back"/>
    <row id="retreat" when="new_status=retreat" then="retreats retires=2" caption="Retreating"/>
    <row id="rout" when="new_status=rout" then="routs retires=rout_move" caption="Routing, each turn"/>
    <impossible when="new_status=steady"/>
    <footnote>Only steady units may advance.</footnote>
  </table>

  <effect id="halts" label="halts" merge="worst" severity="1" change="status = max(status, halt), shaken = yes"/>
  <effect id="falls_back" label="falls back" merge="worst" severity="2" change="status = max(status, fall_back), shaken = yes"/>
  <effect id="retreats" label="retreats" merge="worst" severity="3" change="status = max(status, retreat), shaken = yes"/>
  <effect id="routs" label="routs" merge="worst" severity="4" change="status = rout, shaken = yes"/>
  <note id="going_back" title="Going back" ruling="H8" replaces="effect.retires">
    A unit backs away through friends. If blocked it loses 2 figures, and off the field it is lost.
  </note>
  <effect id="retires" label="goes back # space" plural="goes back # spaces" merge="worst" action="push"
          through="yes" blocked="kills=2" off="destroyed" change="restless = yes" ruling="H8"/>
  <effect id="tests" change="tested = yes" merge="worst" quiet="yes"/>
  <effect id="rallies" label="rallies a step"
          change="status = if(status=rout, retreat, if(status=retreat, fall_back, if(status=fall_back, halt, steady)))"/>
  <effect id="recovers" label="recovers its order" change="disordered = no"/>

  <procedure id="morale" title="Morale test" parties="1" phase="morale" ruling="H8">
    <let id="modifier" is="grade_dice + morale_modifiers"/>
    <roll id="thrown" dice="2d6" label="Dice"/>
    <let id="score" is="thrown + modifier" label="Score"/>
    <let id="result" is="morale_result"
         caption="Read the Morale result, and keep the worse of that and its present state."/>
    <let id="at_best" when="beaten" is="if(status >= retreat, rout, if(status=fall_back, retreat, fall_back))" otherwise="steady"
         label="Beaten, so at best"
         caption="If beaten in melee it at least falls back, or drops a step if it is already doing so."/>
    <let id="new_status" is="max(result, at_best)" caption="-"/>
    <apply id="gives_way" when="new_status != steady and new_status >= status" then="giving_way"
           caption="Unless the roll gave better than its old state, do What each state does."/>
    <apply id="once" then="tests"/>
  </procedure>

  <procedure id="rally" title="Rally" parties="1" phase="morale" ruling="H8">
    <let id="modifier" is="grade_dice + morale_modifiers"/>
    <roll id="thrown" dice="2d6" label="Dice"/>
    <let id="score" is="thrown + modifier" label="Score"/>
    <apply id="if_passed" when="score >= to_rally" then="rallies" label="Passes"/>
    <apply id="if_failed" when="to_rally > score" then="nothing" label="Fails"/>
  </procedure>

  <!-- Orders -->

  <fact id="willing" label="taking orders" is="status != retreat|rout and not hesitant"/>
  <fact id="hindrance" is="if(status=rout, routing, if(status=retreat, retreating, hesitating))">
    <option id="routing" label="routing"/> <option id="retreating" label="retreating"/>
    <option id="hesitating" label="out of command, and did not obey"/>
  </fact>

  <verb id="form" phase="formation" say="form {new_formation}" then="forming" appetite="0" ruling="H2"
        help="Line, march column, attack column, closed column, mass, square, semi formed or skirmish.">
    <require that="type=infantry or (type=cavalry and new_formation=line|march_column)" else="{type} cannot form {new_formation}"/>
    <require that="not company" else="a single company can only skirmish"/>
    <require that="new_formation != formation or two_sides" else="it is in {formation} already"/>
    <require that="willing" else="it is {hindrance}"/>
  </verb>
  <verb id="deploy" phase="formation" say="deploy" then="forms_line" help="The same as form line." ruling="H2"
        appetite="if(formation=square, if(foe.mounted and 5 >= range, 0, 80), if(formation=march_column and 5 >= range, 90, 0))">
    <require that="formation != line and not company" else="it is in line already, or a single company"/>
    <require that="willing" else="it is {hindrance}"/>
  </verb>
  <verb id="extend" phase="formation" say="extend" then="extends" appetite="0" ruling="H2"
        help="Covers a flank as well as the front, and shares its base dice between them.">
    <require that="type=infantry and formation=wide and not company"
             else="only a battalion in line, semi-formed or skirmishing can cover two sides"/>
    <require that="willing" else="it is {hindrance}"/>
  </verb>
  <verb id="limber" phase="formation" say="limber [up]" then="limbers" appetite="if(range > reach, 60, 0)" ruling="H2">
    <require that="type=artillery and not limbered" else="only unlimbered guns can limber"/>
    <require that="willing" else="it is {hindrance}"/>
  </verb>
  <verb id="unlimber" phase="formation" say="unlimber" then="unlimbers" appetite="if(weapons.normal >= range, 100, 0)" ruling="H2">
    <require that="limbered" else="it is not limbered"/>
    <require that="willing" else="it is {hindrance}"/>
  </verb>
  <verb id="mount" phase="formation" say="mount [up]" then="mounts" appetite="50" ruling="G16">
    <require that="dismounted" else="only dismounted cavalry can mount"/>
    <require that="willing" else="it is {hindrance}"/>
  </verb>
  <verb id="dismount" phase="formation" say="dismount" then="dismounts" appetite="0" ruling="G16">
    <require that="mounted" else="only mounted cavalry can dismount"/>
    <require that="willing" else="it is {hindrance}"/>
  </verb>
  <verb id="react" label="form square if charged" say="if charged [by cavalry] form square" standing="yes" appetite="50"
        help="Against cavalry only, and it needs a roll." ruling="H7">
    <require that="type=infantry and not company" else="only a battalion can form square"/>
  </verb>

  <verb id="move" phase="movement" group="yes" then="moves=min(length, allowance) leaves" ruling="H2"
        say="move|march|advance [{length}] [{direction}]; move|march|advance to {destination} [via {via}] [facing {facing}]"
        help="Its full move, unless you give a length. On a table, say what it enters: terrain=woods."
        appetite="if(type=leader, if(range > 3, 90, 0), if(type=infantry and in_view and reach >= range, 0, 90))">
    <require that="willing" else="it is {hindrance}"/>
    <require that="status=steady or direction=back" else="it is {status}, and may only move back"/>
    <require that="allowance > 0" late="yes" else="it has no move left this turn"/>
    <require that="on_map or allowance >= length" late="yes" else="{length} is more than the {allowance} that it may move"/>
  </verb>
  <verb id="face" phase="movement" say="face {facing}" then="turns" help="Turns on the spot." appetite="0" ruling="H2">
    <require that="willing" else="it is {hindrance}"/>
  </verb>
  <verb id="charge" phase="movement" say="charge|attack {target}" then="charges=allowance engages" reach="allowance + 1" ruling="H7"
        help="Moves alongside, takes the enemy's fire, and fights."
        appetite="if(disordered or formation=skirmish or (mounted and foe.formation=square), 0,
                  if(mounted or formation=attack_column or foe.status != steady, 85, 10))">
    <require that="type=infantry|cavalry" else="{type} cannot charge"/>
    <require that="status=steady" else="it is {status}"/>
    <require that="willing" else="it is {hindrance}"/>
    <require that="formation != square" late="yes" else="a square cannot charge"/>
    <require that="not has(foe.escort)" else="{foe} is with {foe.escort}: charge that unit"/>
    <require that="allowance + number(on_map) >= gap" late="yes"
             else="it must move {gap} to reach {foe}, and can move {allowance}"/>
  </verb>
  <verb id="join" phase="movement" say="join {escort}" appetite="0" ruling="H3"
        help="On a table: a leader stays in that unit's space until he next moves. On a map, move into its space.">
    <require that="type=leader" else="only a leader can join a unit"/>
    <require that="not on_map" else="on a map, move him into the unit's space"/>
    <require that="escort.type != leader" else="he must join a unit, not another leader"/>
  </verb>

  <!-- Which side of its space a target lies on: 0 front, 1 right, 2 rear, 3 left. -->
  <fact id="side_facing" label="Side of its space" caption="the front is within 45° of ahead, and the rear 135° or more"
        is="if(45 >= bearing, front, if(bearing >= 135, rear, if(aside > 0, right, left)))">
    <option id="front"/> <option id="right"/> <option id="rear"/> <option id="left"/>
  </fact>

  <verb id="fire" phase="fire" say="fire|shoot [at|on] {target}" target="enemy-or-place" run="fire" standing="yes" reach="reach"
        unordered="armed and status != retreat|rout and on_map and not (ordered.charge or engaged)"
        help="Artillery may also fire at a place, for the criticals alone.">
    <require that="type != leader" else="a leader does not fire"/>
    <require that="armed" late="yes" else="it is limbered"/>
    <require that="status != retreat|rout" else="it is {status}, and cannot fire"/>
    <require that="if(foe.is_place, type=artillery, foe.type != leader)" else="only guns fire at places, and nobody at a leader"/>
    <require that="not ordered.charge" late="yes" else="it is charging" ruling="H5"/>
    <require that="touching or not engaged" late="yes" else="it may fire only at the unit that has charged it" ruling="H5"/>
    <require that="touching or not foe.engaged" late="yes" else="{foe} is in a melee" ruling="H5"/>
    <require that="reach >= shot_range" else="{foe} is out of range: {shot_range} away, and it reaches {reach}"/>
    <require that="in_view and not (touching and open_flank)" else="{foe} is out of its {arc_or_sight}"/>
  </verb>
  <verb id="second_fire" label="fire from a second side" phase="fire" slot="second_side" say="also fire|shoot [at|on] {target}"
        run="fire" standing="yes" reach="reach" help="For a square, or a unit that covers two sides.">
    <require that="formation=square or two_sides" late="yes" else="only a square, or a unit covering two sides, fires twice"/>
    <require that="status != retreat|rout" else="it is {status}, and cannot fire"/>
    <require that="foe.type != leader" else="a leader cannot be picked out"/>
    <require that="not ordered.charge" late="yes" else="it is charging" ruling="H5"/>
    <require that="touching or not engaged" late="yes" else="it may fire only at the unit that has charged it" ruling="H5"/>
    <require that="touching or not foe.engaged" late="yes" else="{foe} is in a melee" ruling="H5"/>
    <require that="not aims.fire and not (on_map and any(enemies(2), aims.fire(it) and side_facing(it)=side_facing))" late="yes"
             else="that side has fired already"/>
    <require that="reach >= shot_range" else="{foe} is out of range: {shot_range} away, and it reaches {reach}"/>
    <require that="in_view" else="{foe} is out of its {arc_or_sight}"/>
  </verb>
  <verb id="hold" label="hold fire" phase="fire" say="hold [fire]" standing="yes" appetite="0" ruling="H5"
        help="It will not fire even at a charge."/>

  <!-- The turn -->

  <fact id="has_orders"
        is="ordered.move or ordered.charge or ordered.face or ordered.form or ordered.deploy or ordered.extend
            or ordered.limber or ordered.unlimber or ordered.mount or ordered.dismount"/>
  <sequence play="simultaneous" ruling="H2">
    <phase id="formation" title="Formation" simultaneous="yes" summary="Distant units roll to obey; then formations change.">
      <each id="obey" of="unit" when="has_orders and out_of_command" run="obey"/>
      <orders id="orders"/>
      <each id="react" of="unit" run="form_square"
            when="ordered.react and status=steady and formation != square and not changed
                  and any(threats, it.mounted and it.aims.charge(self) and not it.hesitant)"/>
    </phase>
    <phase id="movement" title="Movement" simultaneous="yes" summary="Both sides move and charge, a space at a time.">
      <orders id="orders"/>
      <each id="broken_ground" of="unit" when="moved and formed and not disordered and terrain=close and not road" then="disorder"
            label="Formed troops in heavy terrain"/>
      <each id="flames" of="unit" when="burning" then="retires" label="Driven out by the flames" ruling="H6"/>
    </phase>
    <phase id="fire" title="Fire" simultaneous="yes" summary="All at once, with the defenders firing at chargers.">
      <orders id="orders"/>
      <each id="at_chargers" of="unit" foe="pick(opponents, 0, not open_flank(it))" run="fire" ruling="H5"
            when="engaged and armed and status != retreat|rout and not (ordered.charge or ordered.fire or ordered.hold)"/>
    </phase>
    <phase id="melee" title="Melee" simultaneous="yes" summary="One round settles each charge.">
      <each id="round" of="contact" run="melee"/>
    </phase>
    <phase id="morale" title="Morale" simultaneous="yes" summary="Test for losses; routers run; then rally.">
      <each id="test" of="unit" when="must_test and not tested and status != rout" run="morale"/>
      <each id="run" of="unit" when="status=rout and not shaken" then="retires=rout_move" label="Still routing"/>
      <each id="rally" of="unit" when="status != steady and not shaken" run="rally"/>
      <each id="rest" of="unit" when="disordered and not restless" then="recovers" label="A turn at rest"/>
    </phase>
  </sequence>

  <victory loses="2 * count(army, it.type != leader and (it.gone or it.status=rout)) >= count(army, it.type != leader)" ruling="H9">
    An army with half its units routing or removed is beaten. If both break, or time runs out, the objectives decide.
  </victory>

  <!-- Steps are costed in half spaces, and the odd half is free. -->
  <board grid="square" facings="4" cell="1" diagonal="1" always-one="yes" ruling="H1"
         cost="if(foe.terrain=water or foe.burning, -, if(diagonal, 3, 2) + if(foe.terrain=close and not foe.road, 2, 0))"
         limit="2 * amount + 1" turn="if(type=leader or all_round, 0, 2)"
         stack="type=leader or (2 > count(foe.occupants, it.type != leader)
                                and 48 >= left + sum(foe.occupants, it.left, it.type != leader))"
         pass="type=leader or formation=skirmish or foe.type=leader|artillery or foe.formation=skirmish"
         priority="number(ordered.charge)" height="height" screen="terrain=close" hides="formed"
         crest="1" conceals="terrain=close and steps > 1" identifies="2 >= steps"
         afar="formation limbered dismounted status"/>

  <!-- What goes on a unit's card, roster line and counter -->

  <fact id="card_dice" is="first(min(base_dice + added_dice, most_dice), base_dice + added_dice)"/>
  <profile>
    <figure id="line" label="Move / normal" counter="Move" is="pace" when="type != artillery"
            with="formation=if(company, skirmish, line), dismounted=no"/>
    <figure id="attack" label="Move / attack" is="pace" when="type=infantry and not company"
            with="formation=attack_column"/>
    <figure id="march" label="Move / march" is="pace" when="type=infantry and not company"
            with="formation=march_column"/>
    <figure id="limbered" label="Move / limbered" counter="Move" is="pace" when="type=artillery" with="limbered"/>
    <figure id="range" label="Range / normal" counter="Range" is="weapons.normal" when="type != leader"/>
    <figure id="extreme" label="Range / extreme" is="weapons.extreme"/>
    <figure id="at_foot" label="Fire dice at / foot" counter="Fire" when="type != leader" against="type=infantry"
            with="formation=if(company, skirmish, line), dismounted=no"
            is="max(0, card_dice)"/>
    <figure id="at_horse" label="Fire dice at / horse" when="type != leader" against="type=light_cavalry"
            with="formation=if(company, skirmish, line), dismounted=no"
            is="max(0, card_dice)"/>
    <figure id="at_guns" label="Fire dice at / guns" when="type != leader" against="type=foot_guns"
            with="formation=if(company, skirmish, line), dismounted=no"
            is="max(0, card_dice)"/>
    <figure id="melee" label="Melee dice / normal" counter="Melee" is="max(fewest_dice, melee_base + grade_dice)"
            when="type != leader" with="formation=if(company, skirmish, line), dismounted=no"/>
    <figure id="melee_attack" label="Melee dice / attack" is="max(fewest_dice, melee_base + grade_dice)"
            when="type=infantry and not company" with="formation=attack_column"/>
    <figure id="morale" label="Morale" is="grade_dice" signed="yes" when="type != leader"/>
    <figure id="figures" label="Figures" is="figures" total="yes"/>
    <special id="in_line" when="type=infantry and not company" says="Normal figures and fire dice are for line"/>
    <special id="in_square" when="type=infantry and not company" with="formation=square" against="type=infantry"
             label="Square" says="base dice {base_dice} to fire, {melee_base} in melee"/>
    <special id="skirmishing" when="type=infantry and not company" with="formation=skirmish" against="type=infantry"
             label="Skirmishing" says="moves {pace}; base dice {base_dice} at foot, {melee_base} in melee"/>
    <special id="commands" when="type=leader" says="Commands units within {command_reach} spaces"/>
  </profile>

  <!-- Rulings. G: readings of the page. H: house rules. -->

  <ruling id="G1" kind="reading" title="Normal ranges">The page opens part way through a range table. Extreme range begins at
    5 spaces for light guns, and at 7 in a row that has lost its heading, so normal range is 4, or 6 for heavier guns.</ruling>
  <ruling id="G2" kind="reading" title="Extreme range">The one die printed there replaces the base dice, and modifiers still
    apply.</ruling>
  <ruling id="G3" kind="reading" title="Rows of the critical table">Its labels and figures came apart. Paired in order they make
    sense: woods burn and leave no rubble, and walls the reverse. A hamlet, as printed, cannot burn.</ruling>
  <ruling id="G4" kind="reading" title="Nine-pounders">They fall between the two printed columns, and take the lighter.</ruling>
  <ruling id="G6" kind="reading" title="Two criticals">Fire and rubble each have their own roll of two dice.</ruling>
  <ruling id="G7" kind="reading" title="Leader loss">The score or more kills, or heavy losses would be safer than light ones.
    The last column serves for 10 and over, and the column for 0 shows that a harmless attack tests too.</ruling>
  <ruling id="G9" kind="reading" title="Dice, not pips">Every modifier adds or removes dice, whether written D or D6.</ruling>
  <ruling id="G10" kind="reading" title="Order of work">Base, halving, modifiers, then the limit of one die, which would mean
    nothing to a march column if it came sooner. A base of 0 may still gain dice.</ruling>
  <ruling id="G11" kind="reading" title="A crowded space">The scan's spaced-out figure is 37 or more, counting infantry and
    cavalry together.</ruling>
  <ruling id="G12" kind="reading" title="Squares and masses">Two rows are run together: 3 dice for artillery and 1 for musketry.
    A mass has no firing row, so it fires as a closed column; as a target it is a mass only.</ruling>
  <ruling id="G13" kind="reading" title="Losses">These are the firer's own, in whole multiples.</ruling>
  <ruling id="G14" kind="reading" title="Terms of the modifier list">Light artillery is the 4 and 6 lb of the range table. A
    target is beyond skirmishers if the shot crosses them. Halt is a state of morale. Falling back and disorder share a row,
    and count once.</ruling>
  <ruling id="G15" kind="reading" title="Rubble">No limit is printed. It can cancel the terrain's penalty, but never make ruins
    worse cover than open ground.</ruling>
  <ruling id="G16" kind="reading" title="Dismounted cavalry">The limit names mounted cavalry, so on foot it fires from the same
    row without one.</ruling>
  <ruling id="H1" kind="house" title="The grid">Four facings; a diagonal is a space and a half. Battalions have 24 figures,
    cavalry 12 and batteries 6. A space holds two units and 48 figures, so that a crowd of 37 can arise. A detached company
    is a unit of its own in the order of battle.
    Under fog, crests and cover hide troops, and a distant enemy is known only by his arm.</ruling>
  <ruling id="H2" kind="house" title="Sequence and movement">The page covers only fire. Both sides write orders and act at once.
    A turn or a change of formation costs a space. A charger takes a contested space; otherwise a die decides.</ruling>
  <ruling id="H3" kind="house" title="Leaders">Units over 4 spaces from one obey on 4 or more, which gives his loss a price. He
    is at risk only with the unit in his space, or if charged alone.</ruling>
  <ruling id="H4" kind="house" title="Small arms and arcs">Muskets and carbines reach 1 space and rifles 2, over 90° ahead.
    Squares and skirmishers fire all round; they and masses have no flanks.</ruling>
  <ruling id="H5" kind="house" title="Hits">No score is printed. A 5 or 6 kills, so a line's five dice take three figures, and
    with them a die, in a couple of turns. Chargers do not fire, and only their target may fire at them once they
    close.</ruling>
  <ruling id="H6" kind="house" title="When criticals fall">The page says neither when to roll nor what a fire does. Any gun that
    fires into such terrain rolls, whatever its dice. Flames drive the occupants out in the next turn, and close the space for
    the rest of the game.</ruling>
  <ruling id="H7" kind="house" title="Melee">It uses the printed modifiers for grade and state, and the attacker those for terrain
    and flanks; if both charge, neither does. A unit throws against one enemy. A mass denies cavalry its bonus, or nobody
    would form one. Since orders are written blind, infantry may be told to form square if cavalry charge, and does so on 4 or
    more.</ruling>
  <ruling id="H8" kind="house" title="Morale">The page names the states but has no test. Two dice, once a turn after losses,
    give them in order; 7 or more recovers a step in a later turn.</ruling>
  <ruling id="H9" kind="house" title="Victory">Half the units routing or removed breaks an army. Otherwise the objectives
    decide, and equal scores draw.</ruling>

  <!-- Casebook. Units are veterans in line, and guns are 6-pounders, unless it says otherwise. -->

  <example title="A line throws 5 at infantry; two score 5 or more" ruling="H5" procedure="fire"
           facts="a.type=infantry b.type=infantry range=1" dice="1 4 5 6 3" expect="b.kills=2"/>
  <example title="British guards at cavalry: 3 + 2 + 1 is 6 dice" ruling="G9" procedure="fire"
           facts="a.type=infantry a.grade=guard a.nation=british b.type=light_cavalry range=1" dice="5 5 1 1 1 6"
           expect="b.kills=3"/>
  <example title="Crack KGL in attack column at guns: 1 + 1 + 1" procedure="fire" dice="6 6 2" expect="b.kills=2"
           facts="a.type=infantry a.formation=attack_column a.grade=crack a.nation=kgl b.type=foot_guns range=1"/>
  <example title="Militia in closed column: 3 − 2" procedure="fire" dice="5" expect="b.kills=1"
           facts="a.type=infantry a.formation=closed_column a.grade=militia b.type=infantry range=1"/>
  <example title="Semi-formed conscripts at cavalry: 2 − 1" procedure="fire" dice="4" expect="nothing"
           facts="a.type=infantry a.formation=semi_formed a.grade=conscript b.type=heavy_cavalry range=1"/>
  <example title="An elite line over two sides: 5 halved is 2, then + 1" ruling="G10" procedure="fire"
           facts="a.type=infantry a.two_sides a.grade=elite b.type=infantry range=1" dice="5 2 2" expect="b.kills=1"/>
  <example title="Skirmishers over two sides at cavalry: 1 halved is 0, but British gain a die" ruling="G10" procedure="fire"
           facts="a.type=infantry a.formation=skirmish a.two_sides a.nation=british b.type=light_cavalry range=1" dice="6"
           expect="b.kills=1"/>
  <example title="Grenadiers in march column: 1 + 2, limited to 1" ruling="G10" procedure="fire" dice="6" expect="b.kills=1"
           facts="a.type=infantry a.formation=march_column a.grade=grenadier b.type=infantry range=1"/>
  <example title="A British rifle company at 2 spaces: 2 + 1, limited to 1" ruling="H4" procedure="fire" dice="5" expect="b.kills=1"
           facts="a.type=infantry a.formation=skirmish a.company a.rifles a.nation=british b.type=infantry range=2"/>
  <example title="Mounted cavalry at a flank: 1 + 3, limited to 1" procedure="fire"
           facts="a.type=light_cavalry b.type=infantry b.flanked range=1" dice="5" expect="b.kills=1"/>
  <example title="Dismounted, it throws all 4" ruling="G16" procedure="fire"
           facts="a.type=light_cavalry a.dismounted b.type=infantry b.flanked range=1" dice="5 5 1 1" expect="b.kills=2"/>
  <example title="Cavalry has no dice against guns" procedure="fire" facts="a.type=light_cavalry b.type=foot_guns range=1"
           expect="nothing"/>
  <example title="One side of a square throws 1" procedure="fire"
           facts="a.type=infantry a.formation=square b.type=heavy_cavalry range=1" dice="6" expect="b.kills=1"/>
  <example title="Muskets do not reach 2 spaces" ruling="H4" procedure="fire" facts="a.type=infantry b.type=infantry range=2"
           expect="refused"/>
  <example title="A halted line that has lost 5: 5 − 2 − 1" ruling="G13" procedure="fire"
           facts="a.type=infantry a.status=halt a.lost=5 b.type=infantry range=1" dice="5 1" expect="b.kills=1"/>
  <example title="Falling back and disordered count once: 5 − 3" ruling="G14" procedure="fire"
           facts="a.type=infantry a.status=fall_back a.disordered b.type=infantry range=1" dice="1 1" expect="nothing"/>
  <example title="No fire in retreat" procedure="fire" facts="a.type=infantry a.status=retreat b.type=infantry range=1"
           expect="refused"/>
  <example title="Five cavalry lost cost 2 dice" ruling="G13" facts="a.type=heavy_cavalry a.lost=5" that="status_dice=-2"/>
  <example title="At skirmishers: 5 − 3" procedure="fire" facts="a.type=infantry b.type=infantry b.formation=skirmish range=1"
           dice="6 6" expect="b.kills=2"/>
  <example title="At semi-formed foot behind a low wall: 5 − 1 − 2" procedure="fire" dice="6 3" expect="b.kills=1"
           facts="a.type=infantry b.type=infantry b.formation=semi_formed b.terrain=low_wall range=1"/>
  <example title="Musketry at a square: 5 + 1" ruling="G12" procedure="fire"
           facts="a.type=infantry b.type=infantry b.formation=square range=1" dice="1 2 3 4 5 6" expect="b.kills=2"/>
  <example title="A square has no flank: still 5 + 1" ruling="H4" procedure="fire" dice="1 2 3 4 5 6" expect="b.kills=2"
           facts="a.type=infantry b.type=infantry b.formation=square b.flanked range=1"/>
  <example title="A column is no better a mark for muskets" facts="a.type=infantry b.type=infantry b.formation=closed_column"
           that="fire_dice=0"/>
  <example title="37 figures in a space add 2" ruling="G11" facts="a.type=infantry b.type=infantry b.crowd=37" that="fire_dice=2"/>
  <example title="36 do not" ruling="H1" facts="a.type=infantry b.type=infantry b.figures=36" that="fire_dice=0"/>

  <example title="French 8-pounders at a march column: 4 + 1 + 2" procedure="fire" dice="1 2 3 4 5 6 6" expect="b.kills=3"
           facts="a.type=foot_guns a.calibre=8 a.nation=french b.type=infantry b.formation=march_column range=6"/>
  <example title="British 6-pounders at a mass: 4 − 1 + 3, and nothing for nation or column" ruling="G12 G14" procedure="fire"
           facts="a.type=foot_guns a.nation=british b.type=infantry b.formation=mass range=4" dice="5 1 1 1 1 1"
           expect="b.kills=1"/>
  <example title="12-pounders at 7 spaces have 1 die" ruling="G1 G2" procedure="fire"
           facts="a.type=foot_guns a.calibre=12 b.type=infantry range=7" dice="5" expect="b.kills=1"/>
  <example title="4-pounders at 8 spaces, at a square: 1 − 1 + 3" ruling="G2" procedure="fire"
           facts="a.type=horse_guns a.calibre=4 b.type=infantry b.formation=square range=8" dice="5 5 2" expect="b.kills=2"/>
  <example title="6-pounders do not reach 9 spaces" procedure="fire" facts="a.type=foot_guns b.type=infantry range=9"
           expect="refused"/>
  <example title="Nor do 12-pounders reach 13" procedure="fire" facts="a.type=foot_guns a.calibre=12 b.type=infantry range=13"
           expect="refused"/>
  <example title="9-pounders unlimbering: 4 − 3" procedure="fire"
           facts="a.type=foot_guns a.calibre=9 a.limber_order b.type=infantry range=3" dice="6" expect="b.kills=1"/>
  <example title="9-pounders, 2 gunners lost, at limbered guns: 2 − 1 + 1" ruling="G13" procedure="fire"
           facts="a.type=foot_guns a.calibre=9 a.lost=2 b.type=foot_guns b.limbered range=3" dice="6 1" expect="b.kills=1"/>
  <example title="9-pounders at foot beyond skirmishers: 4 − 2" ruling="G14" procedure="fire"
           facts="a.type=foot_guns a.calibre=9 b.type=infantry b.screened range=3" dice="2 5" expect="b.kills=1"/>

  <example title="12-pounders at a village: 4 − 3; then 11 fires it and 7 makes rubble" ruling="G3 G6" procedure="fire"
           facts="a.type=foot_guns a.calibre=12 b.type=infantry b.terrain=village range=3" dice="5 5 6 3 4"
           expect="b.kills=1 b.blaze b.rubble"/>
  <example title="9-pounders need 8 for rubble there, and 10 is no fire" ruling="G4" procedure="fire"
           facts="a.type=foot_guns a.calibre=9 b.type=infantry b.terrain=village range=3" dice="1 5 5 3 4" expect="nothing"/>
  <example title="6-pounders at woods have no dice left, but 12 sets them alight" ruling="H6" procedure="fire"
           facts="a.type=foot_guns b.type=infantry b.terrain=woods range=3" dice="6 6" expect="b.blaze"/>
  <example title="An empty hamlet cannot burn; 5 makes rubble for 12-pounders" ruling="G3" procedure="fire"
           facts="a.type=foot_guns a.calibre=12 b.is_place b.terrain=low_wall range=3" dice="2 3" expect="b.rubble"/>
  <example title="A strongpoint with 1 rubble: 4 − 4 + 1; 11 is no fire, 8 is rubble" procedure="fire" dice="2 5 6 4 4"
           facts="a.type=foot_guns a.calibre=12 b.type=infantry b.terrain=strongpoint b.rubble=1 range=3" expect="b.rubble"/>
  <example title="Five rubble in a wall give back only its 3 dice" ruling="G15" procedure="fire"
           facts="a.type=infantry b.type=infantry b.terrain=wall b.rubble=5 range=1" dice="1 1 1 1 5" expect="b.kills=1"/>

  <example title="Two casualties: the leader falls on 10" ruling="G7" procedure="fire" dice="5 5 1 1 1 4 6"
           facts="a.type=infantry b.type=infantry b.general.type=leader range=1"
           expect="b.kills=2 b.leader_killed b.general.destroyed"/>
  <example title="A harmless volley kills him on 12" ruling="G7" procedure="fire"
           facts="a.type=infantry b.type=infantry b.with_leader range=1" dice="1 1 1 1 1 6 6" expect="b.leader_killed"/>
  <example title="Eleven casualties use the last column: 2 survives" ruling="G7" procedure="leader_loss" facts="a.casualties=11"
           dice="1 1" expect="nothing" that="killed_on=3"/>

  <example title="Column 5 dice, line 4; the line loses 2 to 1, and falls back though it rolls 8" ruling="H7" procedure="melee"
           facts="a.type=infantry a.formation=attack_column b.type=infantry" dice="5 6 1 1 1 5 1 1 1 4 4"
           expect="a.kills=1 a.disorder a.advances b.kills=2 b.disorder b.falls_back b.retires=1"/>
  <example title="Heavy cavalry has 1 die to a square's 3; a tie" procedure="melee"
           facts="a.type=heavy_cavalry b.type=infantry b.formation=square" dice="6 6 1 1"
           expect="a.kills=1 a.disorder b.kills=1 b.disorder"/>
  <example title="Light cavalry on a line's flank: 5 + 2 + 3; 6 lost and the flank make 4 a rout" procedure="melee"
           facts="a.type=light_cavalry b.type=infantry b.flanked" dice="5 5 5 6 6 6 1 1 1 1 1 1 1 1 2 2"
           expect="a.disorder a.advances b.kills=6 b.disorder b.routs b.retires=3"/>
  <example title="A column at a village has 5 − 3; one casualty, and its leader falls on 11" procedure="melee"
           facts="a.type=infantry a.formation=attack_column a.with_leader b.type=infantry b.terrain=village"
           dice="5 1 5 1 1 1 5 6" expect="a.kills=1 a.disorder a.leader_killed b.kills=1 b.disorder"/>
  <example title="A lone leader is captured" ruling="H3" procedure="melee" facts="a.type=light_cavalry b.type=leader"
           expect="b.destroyed"/>

  <example title="Green troops, a quarter lost, in cover: 6 − 1 − 1 + 1 halts" ruling="H8" procedure="morale"
           facts="a.type=infantry a.grade=green a.lost=6 a.terrain=woods" dice="3 3" expect="a.halts"/>
  <example title="A 5 does not improve a retreat" procedure="morale" facts="a.type=infantry a.status=retreat" dice="2 3"
           expect="nothing"/>
  <example title="Routers with a leader rally on 6 + 1" ruling="H9" procedure="rally"
           facts="a.type=infantry a.status=rout a.with_leader" dice="3 3" expect="a.rallies"/>
  <example title="The 18th loss leaves a quarter of 24" ruling="H8" procedure="fire"
           facts="a.type=infantry b.type=infantry b.lost=17 range=1" dice="5 1 1 1 1" expect="b.destroyed"/>
  <example title="Out of command, a 3 does not obey" ruling="H3" procedure="obey" dice="3" expect="a.hesitates"/>
  <example title="A march column that has just formed moves 3 − 1" ruling="H2"
           facts="a.type=infantry a.formation=march_column a.changed" that="allowance=2"/>
</rules>
