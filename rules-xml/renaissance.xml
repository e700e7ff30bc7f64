<?xml version="1.0" encoding="UTF-8"?>
<rules id="renaissance" format="1" title="Renaissance Pike and Shot" subtitle="Dice per base"
       credit="Hand-to-hand figures from an unattributed playsheet.">
  <scale unit="cm" short="cm" frontage="4" ruling="R12"/>

  <note id="distances" title="Distances" ruling="R12">Their unit is our choice; the source names none.</note>

  <!-- Troops -->

  <fact id="type" label="Troop type" also="Arm, Troops">
    <option id="gendarmes" label="Gendarmes" look="horse" also="Men-at-arms, Knights"/>
    <option id="cavalry" label="Cavalry" look="horse" also="Horse"/>
    <option id="reiters" label="Reiters" look="horse" also="Pistoleers"/>
    <option id="mounted_dragoons" label="Mounted dragoons" look="horse"/>
    <option id="light_horse" label="Light horse" look="light-horse" also="Light cavalry, Stradiots"/>
    <option id="pike" label="Pike" look="foot" also="Pikemen"/>
    <option id="halberd" label="Halberdiers" look="foot" also="Billmen"/>
    <option id="swordsmen" label="Swordsmen" look="foot"/>
    <option id="shot" label="Shot" look="foot" also="Musketeers, Arquebusiers"/>
    <option id="foot_dragoons" label="Close-order dragoons" look="foot"/>
    <option id="light_foot" label="Light foot" look="light-foot"/>
    <option id="skirmishers" label="Skirmishers" look="light-foot"/>
    <option id="skirmishing_dragoons" label="Skirmishing dragoons" look="light-foot"/>
    <option id="battalion_gun" label="Battalion gun" look="guns"/>
    <option id="field_gun" label="Field gun" look="guns"/>
    <option id="siege_gun" label="Siege gun" look="guns"/>
    <option id="general" label="General" look="leader" also="Commander, Leader"/>
    <class id="horse" label="horse" is="gendarmes cavalry reiters mounted_dragoons light_horse" ruling="R26"/>
    <class id="skirmishing" label="skirmishers" is="skirmishers skirmishing_dragoons"/>
    <class id="lights" label="lights" is="light_horse light_foot skirmishing" ruling="R8"/>
    <class id="close_foot" label="close-order foot" is="pike halberd shot foot_dragoons" ruling="H4"/>
    <class id="foot" label="foot" is="close_foot swordsmen light_foot skirmishing" ruling="R26"/>
    <class id="artillery" label="guns" is="battalion_gun field_gun siege_gun"/>
    <!-- The remaining headings of the melee table. -->
    <class id="pike_halberd" label="pike or halberds" is="pike halberd"/>
    <class id="shot_dragoons" label="shot or dragoons on foot" is="shot foot_dragoons" ruling="R8"/>
    <class id="reiters_cavalry" label="reiters or cavalry" is="reiters cavalry mounted_dragoons" ruling="R8"/>
    <class id="armed_lights" label="armed lights" is="lights"/>
  </fact>
  <fact id="quality" label="Quality" default="normal" also="Grade, Class, Rating">
    <option id="poor" label="Poor"/> <option id="normal" label="Normal"/> <option id="good" label="Good"/>
  </fact>
  <fact id="armour" label="Armour" default="none" ruling="H6">
    <option id="none" label="no armour"/> <option id="light" label="light armour"/>
    <option id="medium" label="medium armour"/> <option id="heavy" label="heavy armour"/>
  </fact>
  <fact id="bases" label="Bases" min="0" max="48" default="troops.bases" track="yes"/>
  <fact id="hits" label="Hits" min="0" max="99" default="0" track="yes" ruling="H7"/>
  <fact id="frontage" label="Bases in a rank" min="1" max="48" ruling="H3"
        default="if(type=horse|lights, 4, if(type=pike, 2, up(bases / 2)))"/>
  <fact id="weapon" label="Weapon" default="usual_weapon">
    <option id="none" label="no missiles"/>
    <option id="pistol" label="Pistol"/> <option id="arquebus" label="Arquebus"/> <option id="musket" label="Musket"/>
    <option id="bow" label="Bow"/> <option id="jezzail" label="Jezzail"/>
    <option id="light_gun" label="Battalion gun"/> <option id="cannon" label="Field gun"/>
    <option id="heavy_gun" label="Siege gun"/>
    <class id="ordnance" label="guns" is="light_gun cannon heavy_gun"/>
  </fact>
  <fact id="lance" label="Lance" default="if(type=gendarmes, couched, none)" ruling="R3">
    <option id="none" label="no lance"/> <option id="light" label="light lance"/> <option id="couched" label="couched lance"/>
  </fact>
  <fact id="bayonets" label="Bayonets" default="none" ruling="R15">
    <option id="none" label="no bayonets"/> <option id="carried" label="plug bayonets carried"/>
    <option id="fitted" label="plug bayonets fitted"/> <option id="socket" label="socket bayonets"/>
    <class id="fixed" label="fixed bayonets" is="fitted socket"/>
  </fact>
  <fact id="temper" label="Temper" default="ordinary">
    <option id="ordinary" label="ordinary"/>
    <option id="fierce" label="ferocious in threes"/>
    <option id="fanatic" label="ferocious even alone"/>
  </fact>
  <fact id="grenadiers" label="Grenadier bases" min="0" max="48" default="0"/>
  <fact id="petards" label="Petards" min="0" max="9" default="0"/>
  <fact id="miners" label="with miners"/>
  <fact id="spears" label="with spears"/>
  <fact id="flintlock" label="with flintlocks"/>
  <fact id="unarmed" label="without a melee weapon"/>
  <fact id="last_man" label="fighting to the last man"/>
  <fact id="loaded" label="loaded" not="unloaded" default="yes"/>
  <fact id="fraised" label="fraised" lasts="move" ruling="R7"/>
  <fact id="blooded" label="past its first combat" not="in its first combat"/>

  <!-- Options for the whole battle. -->
  <fact id="flank_shock" of="battle" label="flank charges force a morale test" ruling="R11"/>
  <fact id="charging_fire" of="battle" label="pistols may fire in the charge" ruling="R16"/>
  <fact id="late_period" of="battle" label="dragoons dismount as shot"/>

  <role id="gun" label="battalion gun" lasts="game" follows="yes"/>
  <role id="battalion" label="battalion" inverse="gun"/>
  <role id="escort" label="escort" lasts="game" ruling="H9"/>
  <role id="escorting" label="general escorted" inverse="escort" ruling="H9"/>
  <role id="attached" label="attached general" default="escorting" map="filter(occupants, it.type=general and it != self)"
        ruling="H9"/>

  <require that="weapon != arquebus or bayonets=none" else="an arquebus cannot take a bayonet"/>
  <require that="not has(gun) or (gun.type=battalion_gun and type=close_foot|swordsmen)"
           else="only a battalion of foot may have a gun, and it must be a battalion gun"/>
  <require that="2 > count(battalion)" else="a gun belongs to one battalion"/>
  <require that="not fraised or type=pike" else="only pike can be fraised"/>

  <grid id="troops" title="Troops" rows="type" corner-label="Troops" phase="move" ruling="H3 H4">
    <column key="move" label="Move" distance="yes"/>
    <column key="bases" label="Usual bases"/>
    <row key="heavy_horse" when="type=gendarmes|reiters" label="Gendarmes, reiters" cells="16 4"/>
    <row key="other_horse" when="type=cavalry|mounted_dragoons" label="Cavalry, mounted dragoons" cells="20 4"/>
    <row key="light_horse" cells="24 4"/>
    <row key="pike" cells="8 8"/>
    <row key="other_foot" when="type=halberd|shot|foot_dragoons" label="Other close-order foot" cells="8 6"/>
    <row key="swordsmen" cells="12 6"/>
    <row key="light_foot" when="type=light_foot|skirmishing" label="Light foot, skirmishers" cells="12 4"/>
    <row key="artillery" label="Guns" cells="4 1"/>
    <row key="general" cells="24 1"/>
  </grid>
  <note id="arming" title="Usual arms" ruling="H5 R3" replaces="usual_weapon weapon lance bases">
    Reiters have pistols; shot, dragoons and skirmishers muskets; gendarmes couched lances.
  </note>
  <table id="usual_weapon" title="Weapon, unless the scenario says" gives="weapon" sheet="no" ruling="H5">
    <row when="type=reiters" then="pistol"/>
    <row when="type=shot_dragoons|mounted_dragoons|skirmishing" then="musket"/>
    <row when="type=battalion_gun" then="light_gun"/>
    <row when="type=field_gun" then="cannon"/>
    <row when="type=siege_gun" then="heavy_gun"/>
    <row others="yes" then="none"/>
  </table>

  <!-- The ground, and what the umpire judges -->

  <fact id="terrain" of="place" label="Terrain" default="open" ruling="H1">
    <option id="open" label="Open ground" look="open"/> <option id="field" label="Fields" look="field"/>
    <option id="wood" label="Wood" look="wood"/> <option id="rough" label="Rough ground" look="rough"/>
    <option id="marsh" label="Marsh" look="marsh"/> <option id="village" label="Buildings" look="town"/>
    <option id="water" label="Deep water" look="water"/>
    <class id="bad" label="difficult going" is="wood rough marsh village"/>
  </fact>
  <fact id="height" of="place" label="Height" min="0" max="9" default="0" ruling="H1"/>
  <fact id="road" of="place" label="on a road" look="road" ruling="H1"/>
  <fact id="defence" of="place" label="Defences" default="none">
    <option id="none" label="no defences"/>
    <option id="abatis" label="Abatis, cheval de frise" look="rough" ruling="R22"/>
    <option id="wagons" label="Fighting wagons" look="fort"/> <option id="embankment" label="Embankment" look="fort"/>
    <option id="trench" label="Trench" look="fort"/> <option id="fort_wall" label="Fort wall" look="fort"/>
    <option id="breach" label="Breach" look="rubble"/> <option id="ditch" label="Ditch, stream" look="marsh"/>
    <class id="works" label="a wall or embankment" is="embankment fort_wall"/>
  </fact>
  <fact id="bank" of="edge" label="Water in front" default="none" ruling="R20">
    <option id="none" label="no water"/> <option id="ditch" label="Ditch" look="ditch"/>
    <option id="stream" label="Stream" look="stream"/> <option id="river" label="Fordable river" look="stream"/>
  </fact>
  <fact id="cover" like="defence" label="Defences" is="if(defence=none and bank=ditch|stream, ditch, defence)"
        caption="a ditch or stream in front counts, if there is nothing else"/>

  <fact id="uphill" of="situation" label="uphill" default="height > foe.height" ruling="R27"
        map="height > foe.height
             and not (open_ground and any(places(0), 1 >= foe.distance(it) and foe.height >= it.height))"/>
  <fact id="river_bank" of="situation" label="defending a river bank" default="bank=river and not attacker"/>
  <fact id="difficult" of="situation" label="in woods or difficult going" default="terrain=bad"/>
  <fact id="flanked" of="situation" label="contacted in flank or rear" map="bearing >= 90"/>
  <fact id="clear_shot" of="situation" label="has the target in its arc and in sight" default="yes"
        map="bears_on_foe and sight" ruling="H5"/>
  <fact id="bears_on_foe" label="has the target in its arc" is="45 >= bearing" ruling="H5"/>
  <!-- On a table the umpire rules on arc and sight together. -->
  <fact id="arc_or_sight" is="if(on_map, if(bears_on_foe, out_of_sight, out_of_arc), out_of_either)">
    <option id="out_of_arc" label="arc"/> <option id="out_of_sight" label="sight"/>
    <option id="out_of_either" label="arc or its sight"/>
  </fact>
  <fact id="general_near" of="situation" label="within 10 cm of a general" default="has(attached)" ruling="H9"
        map="any(friends(3), it.type=general and 10 >= distance(it))"/>
  <fact id="isolated" of="situation" label="over 10 cm from friends" map="not any(friends(3), 10 >= distance(it))"/>
  <constant id="free_wheel" value="30"/>
  <fact id="wheels" of="situation" label="turning more than {free_wheel}°" lasts="bound" default="direction != ahead" map="no"/>
  <fact id="about_turns" of="situation" label="About-turns" min="0" max="9" default="0" lasts="bound" map="0"/>
  <fact id="slowed" of="situation" label="moving through difficult going" lasts="bound" default="difficult and not road"
        map="no"/>
  <fact id="crossing" of="situation" like="defence" label="Defences crossed" default="none" lasts="bound" map="none"/>
  <fact id="range" of="pair" label="Range" min="0" max="9999" distance="yes" map="distance"/>
  <!-- Neighbouring squares are in contact. -->
  <fact id="gap" label="Distance to contact" distance="yes"
        is="if(on_map and not open_ground, range - if(abs(ahead) = abs(aside) and range = 6 * steps, 6, 4), range)"
        caption="the range (on a grid, less 4 cm, or 6 cm along a diagonal of 6 cm steps)"/>

  <!-- Losses and morale -->

  <fact id="fallen" label="Bases lost" min="0" max="48" default="0" quiet="yes"/>
  <fact id="scored" of="step" label="Hits scored on it" min="0" max="1000"/>
  <fact id="no_save" of="step" label="allowed no save"/>
  <fact id="tests" of="step" label="Morale tests" min="0" max="48" default="1"/>
  <fact id="last_base" is="if(last_man, 0, 1)" ruling="R14"/>

  <effect id="hits" label="# hit" plural="# hits" change="hits = (hits + amount) % hits_per_base" severity="1"/>
  <effect id="bases_lost" label="loses # base" plural="loses # bases" severity="4"
          change="fallen = fallen + min(amount, bases), bases = bases - amount"/>
  <settle id="broken" when="last_base >= bases" then="destroyed attached.destroyed" caption="Too few bases are left"
          ruling="R14"/>

  <constant id="hits_per_base" value="4" label="Hits that remove a base" phase="losses" ruling="H7 R10"/>
  <note id="spare" title="Tests" phase="losses" ruling="H7" replaces="effect.hits tests">
    Any cause but the loss of bases (every {hits_per_base} hits) calls for a single test.
  </note>
  <grid id="saves" title="Saves" rows="armour" corner-label="Armour" phase="losses" ruling="H6">
    <column key="score" label="At least"/>
    <row key="heavy" label="Heavy" cells="4"/>
    <row key="medium" label="Medium" cells="5"/>
    <row key="light" label="Light" cells="6"/>
    <row key="none" label="None" cells="-"/>
  </grid>
  <sum id="morale_score" title="Morale: added to the die" phase="losses" ruling="H9">
    <row id="general" add="+1" when="general_near" ruling="H9"/>
  </sum>
  <note id="reloading" title="Loading" phase="losses" ruling="H5" replaces="phase.losses slow_loader">
    A pistol or jezzail loads by standing idle and unengaged through its own bound.
  </note>
  <note id="removal" title="Removal" phase="losses" ruling="R14" replaces="last_base">
    A unit goes when it is down to one base; with Last Man Standing, only when it has none.
  </note>

  <procedure id="morale" title="Morale" parties="1" phase="losses" ruling="H8">
    <let id="needed" is="to_hit - morale_score" caption="-"/>
    <roll id="failures" dice="tests" at-most="needed - 1" label="Failures"
          caption="Roll a die for each test, with its additions. It fails if 1 or more short of the unit's Score to
                   hit."/>
    <apply id="runaways" when="failures > 0" then="bases_lost=failures" label="Men run"
           caption="Each failure costs a base, but no further test."/>
  </procedure>

  <procedure id="casualties" title="Casualties" parties="1" phase="losses" ruling="H7" simultaneous="yes">
    <roll id="saved" when="has(saves) and not no_save" dice="scored" at-least="saves" label="Saves" ruling="H6"
          caption="Roll a save for each hit, except from guns."/>
    <let id="unsaved" is="scored - saved" caption="-"/>
    <let id="carried" when="unsaved > 0 and hits > 0" is="hits" label="Earlier hits"/>
    <let id="lost" is="min(bases, if(type=general, unsaved, (hits + unsaved) / hits_per_base))"
         caption="Every {hits_per_base} unsaved hits remove a base; any hit kills a general."/>
    <apply id="losses" when="unsaved > 0" then="hits=unsaved bases_lost=lost" label="Losses"
           caption="Spare hits carry over."/>
    <call id="test" when="lost > 0 and bases - lost > last_base" procedure="morale" with="tests=lost"
          caption="If it stays in play, test Morale for each base lost."/>
  </procedure>

  <!-- Movement -->

  <fact id="length" of="order" label="Length of move" min="1" max="999" distance="yes" default="allowance"/>
  <fact id="moved" label="has moved" lasts="bound" quiet="yes"/>
  <fact id="busy" label="has spent its move on drill" lasts="bound" quiet="yes"/>
  <fact id="saddling" label="mounting or dismounting" lasts="bound" quiet="yes"/>
  <fact id="caracoling" label="in a caracole" lasts="bound" quiet="yes"/>

  <note id="halving" title="Speed" phase="move" ruling="H4" replaces="slowed wheels allowance length">
    A move has {move_parts} parts. Take off any used up, and divide what is left by its slowing.
  </note>
  <constant id="move_parts" value="4"/>
  <sum id="delays" title="Parts of the move used up, out of {move_parts}" phase="move">
    <row id="abatis" add="+1" when="crossing=abatis" caption="Crossing an abatis or cheval de frise" ruling="R24"/>
    <row id="wall" add="+2" when="crossing=fort_wall" caption="Crossing a fort wall" ruling="R24"/>
    <row id="saddling" add="+2" when="saddling" caption="Dragoons mounting or dismounting"/>
  </sum>
  <fact id="halvings" label="Slowing" ruling="H4"
        is="if(type=skirmishing or not (wheels or slowed), 1, if(wheels and slowed, 4, 2))"
        caption="2 for a turn of over 30° or for difficult going off a road, and 4 for the two together; otherwise,
                 and always for skirmishers, 1"/>
  <fact id="allowance" label="Move allowance" distance="yes" is="troops.move * (move_parts - delays) / (move_parts * halvings)"/>
  <note id="drill" title="A whole move" phase="move"
        replaces="verb.turn verb.fit verb.unfit effect.fits effect.unfits">
    Turning to face an attack. Fitting or removing plug bayonets, unengaged, halted and without firing. Loading a
    jezzail.
  </note>
  <note id="skirmishers" title="Moves" phase="move" ruling="H4 H9 H13"
        replaces="phase.move verb.move verb.mount verb.dismount verb.join verb.fraise effect.mounts effect.dismounts
                  effect.fraises">
    Drill comes first, then all moves, then generals join units. Engaged units stay. Skirmishers wheel freely, but turn
    about at most once. Dragoons mount or dismount before moving; on foot they are skirmishers, or shot at the period's
    very end. Pike take a move to fraise, until they next move.
  </note>
  <note id="caracole" title="Caracole" phase="move" replaces="verb.caracole">
    Unengaged horse with pistols may go 2 cm forward or back and fire unhindered.
  </note>

  <effect id="moves" label="moves # cm" distance="yes" action="move" change="moved = yes"/>
  <effect id="caracoles" label="caracoles # cm" distance="yes" action="move" change="moved = yes, caracoling = yes"/>
  <effect id="faces" label="turns to face" action="face" ends-contact="no" change="faced = yes, moved = yes"/>
  <!-- "bases = bases" keeps a unit that had the usual number for its old type from taking that of its new one. -->
  <effect id="dismounts" label="dismounts"
          change="bases = bases, type = if(late_period, foot_dragoons, skirmishing_dragoons), saddling = yes"/>
  <effect id="mounts" label="mounts" change="bases = bases, type = mounted_dragoons, saddling = yes"/>
  <effect id="fits" label="fits bayonets" change="bayonets = fitted, busy = yes"/>
  <effect id="unfits" label="removes bayonets" change="bayonets = carried, busy = yes"/>
  <effect id="fraises" label="levels pikes all round" change="fraised = yes, busy = yes"/>
  <effect id="leaves" label="rides off alone" unlink="escort" quiet="yes"/>

  <!-- Charges, evades and withdrawals -->

  <fact id="manner" of="order" label="Manner of charge" default="steadily">
    <option id="steadily"/> <option id="ferociously"/> <option id="firing"/>
  </fact>
  <fact id="ferocious" label="attacking ferociously" lasts="bound" default="manner=ferociously and ordered.charge and active"/>
  <fact id="faced" of="contact" label="has turned to face"/>
  <fact id="exposed" label="taken in flank or rear" is="flanked and not faced" caption="until it has turned to face"/>
  <fact id="evaded" label="has run from a charge" lasts="bound" quiet="yes"/>
  <fact id="began_in_front" label="began its charge ahead of the enemy's front line" lasts="bound" quiet="yes"/>
  <fact id="charge_reach" label="Charge move" distance="yes" is="if(ferocious, allowance + allowance / 2, allowance)"/>
  <!-- On a table nobody knows who is near whom, so any three of a side that go in at once are together. -->
  <fact id="ferocious_units" of="side" label="Units attacking ferociously" min="0" max="3" default="0" lasts="bound" quiet="yes"/>
  <effect id="counted" change="ferocious_units = ferocious_units + 1" quiet="yes"/>
  <fact id="in_threes" label="one of three ferocious units together"
        is="if(on_map, count(friends(3), it.temper != ordinary and it.ferocious) >= 2, ferocious_units = 3)"/>
  <fact id="may_be_ferocious" label="may attack ferociously" ruling="R21"
        is="temper=fanatic or foe.defence=breach or (temper=fierce and in_threes)"/>
  <fact id="may_leave" label="free to break off"
        is="type=horse and not first_round and (troops.move > foe.troops.move or exposed or foe.exposed)"/>
  <fact id="must_leave" label="bound to withdraw" ruling="R21"
        is="type=lights and foe.type != lights and not foe.exposed and (foe.faced or type=light_horse)"/>

  <note id="charging" phase="charge" ruling="H2 H5 R18" replaces="phase.charge verb.charge formed_foe">
    Unengaged units reload, except pistols and jezzails. Horse and lights break off. Unengaged units that have not moved
    declare charges within their reach; a general is a target only if isolated. Evaders run. Chargers move in, at least
    1 cm, and square up. Against formed troops there follow shock, fire at a ferocious attack, and any pistols.
  </note>
  <table id="may_charge" title="Who may charge, and when" gives="flag" phase="charge">
    <row id="never" when="type=artillery|general" then="no" overrides="all" caption="Guns and generals" ruling="H4"/>
    <row id="skirmishers" when="type=skirmishing" then="foe.type=skirmishing|artillery|general" overrides="lights foot"
         caption="Skirmishers" ruling="R9"/>
    <row id="lights" when="type=lights and foe.type != lights|artillery|general" then="foe.exposed" overrides="foot"
         caption="Other lights, at formed troops" ruling="R18"/>
    <row id="foot" when="type=foot and type != pike_halberd and foe.type=horse" then="foe.exposed or ferocious"
         caption="Foot without pikes or halberds, at horse" ruling="R18"/>
    <row id="others" others="yes" then="yes" ruling="R18"/>
    <footnote>Skirmishers and guns run from a charge, before the charger moves.</footnote>
  </table>
  <constant id="clear_share" value="50"/>
  <note id="flanks" title="Flank and rear" phase="charge">
    These are alike. The charger must strike with its front, having begun with {clear_share}% of its bases clear past the line of the
    target's front.
  </note>
  <note id="ferocious" title="Ferocious attack" phase="charge" replaces="charge_reach ferocious">
    Declare it, and move half as far again. It may strike the front of horse.
  </note>
  <note id="ferocious_troops" title="Who is ferocious" phase="charge" ruling="R21"
        replaces="may_be_ferocious in_threes effect.counted">
    It is open to anyone storming a breach, Turkish fanatics, Hakkapeliitta and others agreed on, and three ferocious
    units together: on a map, each one needs 2 or more others within 3 base widths (on a grid, squares).
  </note>
  <note id="break_off" title="Breaking off" phase="charge" ruling="R21"
        replaces="may_leave must_leave verb.break_off effect.withdraws effect.evades">
    After a round, horse may leave if faster, or in a flank or rear fight. Light horse faced by formed troops must go,
    as must any lights whose victim has turned on them. Runners pass through friends, and are lost off the table.
  </note>

  <effect id="closes" label="charges" plural="charges" action="move" change="moved = yes"/>
  <effect id="engages" action="engage" quiet="yes"/>
  <effect id="squares_up" action="face" ends-contact="no" quiet="yes"/>
  <effect id="in_front" change="began_in_front = yes" quiet="yes"/>
  <effect id="meets" label="meets the charge as if to its front" change="faced = yes"/>
  <effect id="falls_short" label="the charge falls short" action="fail"/>
  <effect id="evades" label="runs # cm" distance="yes" merge="worst" action="run" through="yes" off="destroyed"
          change="evaded = yes"/>
  <effect id="withdraws" label="withdraws # cm" distance="yes" merge="worst" action="run" through="yes" off="destroyed"
          change="moved = yes"/>

  <procedure id="evade" ruling="H4" title="Running from a charge" phase="charge"
             caption="Skirmishers and guns run a full move before the charger moves. If his move still reaches them
                      they are caught.">
    <require id="runs" that="foe.type=skirmishing|artillery" else="only skirmishers and guns run from a charge"/>
    <let id="flight" is="foe.troops.move"/>
    <apply id="runs_first" when="not foe.evaded" then="foe.evades=flight" label="It runs first" ruling="H4"/>
    <!-- On a map the chase is played out square by square. -->
    <let id="chase" when="not on_map" is="range + flight" label="Distance to catch it"/>
    <let id="caught" when="not on_map" is="charge_reach >= chase" otherwise="yes" label="Caught"/>
    <apply id="escape" when="not caught" then="moves=charge_reach falls_short" label="It gets away"/>
  </procedure>

  <procedure id="shock" title="Shock of the charge" phase="charge">
    <call id="ferocity" when="ferocious" procedure="morale" a="foe" label="Morale, against a ferocious attack"
          caption="The target of a ferocious attack tests Morale."/>
    <call id="flank" procedure="morale" a="foe" label="Morale, struck in flank or rear" ruling="R11"
          when="flank_shock and foe.exposed and type=gendarmes|cavalry|pike_halberd
                and foe.bases - foe.took.bases_lost > foe.last_base"
          caption="Optionally, so does one struck in flank or rear by gendarmes, cavalry, pike or halberds."/>
  </procedure>

  <procedure id="defensive_fire" title="Fire at a ferocious attack" phase="charge"
             caption="The target, if loaded and not flanked, shoots at the closest range.">
    <call id="volley" procedure="fire" a="foe" with="range=0" ruling="H5"/>
  </procedure>

  <procedure id="charging_fire" title="Pistols in the charge" phase="charge" ruling="R16"
             caption="Optionally, shoot at the closest range, in place of the melee bonus.">
    <call id="volley" procedure="fire" with="range=0"/>
  </procedure>

  <procedure id="break_off" title="Breaking off" phase="charge">
    <require id="allowed" that="may_leave or must_leave"
             else="only horse may break off, after a round, and if faster or in a flank or rear fight" caption="-"/>
    <roll id="cut_down" when="must_leave and foe.faced" dice="1d6" label="Bases cut down" ruling="R10"
          caption="Lights whose victim has turned on them lose D6 bases."/>
    <apply id="away" then="withdraws=troops.move bases_lost=cut_down" label="It turns and goes"
           caption="It turns for nothing and goes a full move directly off, and stays facing that way."/>
  </procedure>

  <!-- Shooting -->

  <fact id="fired" label="has fired" lasts="bound" quiet="yes"/>
  <fact id="slow_loader" label="slow to load" is="weapon=pistol|jezzail"/>
  <fact id="ready" label="able to fire" is="weapon != none|heavy_gun and loaded and bayonets != fitted and not busy"/>
  <fact id="fair_target" label="allowed to shoot at it" is="foe.type != general or (type=skirmishing and foe.isolated)"/>

  <grid id="weapons" title="Weapons" rows="weapon" corner-label="Weapon" phase="fire" ruling="H5 R23">
    <column key="range" label="Range" distance="yes"/>
    <column key="dice" label="Dice for a gun"/>
    <row key="pistol" cells="8 -"/>
    <row key="arquebus" cells="16 -"/>
    <row key="long_arms" when="weapon=musket|bow|jezzail" label="Musket, bow, jezzail" cells="24 -"/>
    <row key="light_gun" cells="24 1"/>
    <row key="cannon" cells="48 3"/>
    <row key="heavy_gun" cells="60 3"/>
    <impossible when="weapon=none"/>
  </grid>
  <sum id="fire_score" title="Shooting: added to each die" phase="fire">
    <row id="flintlock" add="+1" when="flintlock" caption="Flintlocks"/>
    <row id="long_range" add="-1" when="2 * range > weapons.range and weapon != jezzail"
         caption="Over half range (not jezzails)" ruling="H5"/>
    <row id="moved" add="-1" when="(moved or saddling) and not caracoling" caption="Moved (not in a caracole)" ruling="H5"/>
    <footnote>Jezzails take no penalty for long range.</footnote>
  </sum>
  <grid id="defences" title="Defences: added to each enemy die" rows="cover" corner="defence" corner-label="Defences"
        phase="fire" ruling="R6">
    <column key="shooting" label="Shooting"/>
    <column key="first_round" label="Attacker's first round"/>
    <row key="abatis"     cells=" 0 -1"/>
    <row key="wagons"     cells="-1 -1"/>
    <row key="embankment" cells="-2 -1"/>
    <row key="trench"     cells="-2  0"/>
    <row key="fort_wall"  cells="-2 -3"/>
    <row key="breach"     cells="-1  0"/>
    <row key="ditch"      cells=" 0 -1"/>
    <impossible when="cover=none"/>
    <footnote ruling="R20">Any water is either a stream or a river with a bank to defend, never both.</footnote>
  </grid>
  <note id="arquebus" title="Arquebus" phase="fire">A musket of shorter range, which takes no bayonet.</note>
  <note id="arms" title="Who shoots" phase="fire" ruling="H5 R15" replaces="verb.fire ready fair_target">
    A loaded unit, in range and arc, with neither side in a melee. Not with plug bayonets in, nor after drill. Only
    skirmishers shoot at a general, if he is isolated.
  </note>
  <note id="battalion_guns" title="Battalion gun" phase="fire" replaces="phase.fire">
    It moves only in touch with its battalion, and shares its target.
  </note>

  <effect id="fires" change="loaded = no, fired = yes" quiet="yes"/>
  <effect id="reloads" change="loaded = yes" quiet="yes"/>

  <procedure id="fire" title="Shooting" phase="fire" ruling="H5">
    <require id="armed" that="weapon != none" else="it has nothing to shoot with" caption="-"/>
    <require id="siege" that="weapon != heavy_gun" else="a siege gun fires only at walls and embankments" caption="-"/>
    <require id="loaded" that="loaded" else="it is not loaded" caption="-"/>
    <require id="plugged" that="bayonets != fitted and not busy" else="no fire with plug bayonets in, or while at drill"
             caption="-"/>
    <require id="general" that="fair_target" else="only skirmishers may shoot at a general, when he is over 10 cm from friends"
             caption="-"/>
    <require id="in_range" that="weapons.range >= range" else="the range is {range}, and it reaches {weapons.range}"
             caption="-"/>
    <let id="dice" is="if(weapon=ordnance, weapons.dice, min(bases, 2 * frontage))" label="Dice"
         caption="Take a die for each base in two ranks, or those shown for a gun."/>
    <let id="score" is="fire_score + if(foe.cover=none, 0, foe.defences.shooting)"
         caption="Each gets the shooting additions, and those for the target's defences."/>
    <let id="added" when="score != 0" is="score" label="Added to each die"/>
    <let id="needed" is="min(6, to_hit - score)" caption="A natural 6 always hits."/>
    <apply id="six" when="to_hit - score > 6" then="nothing" label="A 6 still hits" ruling="H12"/>
    <roll id="struck" dice="dice" at-least="needed" label="Hits" caption="Each that makes the Score to hit is a hit."/>
    <apply id="empty" then="fires" caption="The unit is unloaded."/>
    <call id="losses" when="struck > 0" procedure="casualties" a="foe" with="scored=struck, no_save=type=artillery"
          caption="The target takes Casualties."/>
  </procedure>

  <procedure id="gun_fire" title="Battalion gun" phase="fire" caption="It shoots with its battalion, at the same range.">
    <call id="shot" procedure="fire" a="gun" b="foe" with="range=range, moved=moved"/>
  </procedure>

  <!-- Siege work. The party b is a place. -->

  <constant id="breach_dice" value="12"/>
  <constant id="breach_score" value="4"/>
  <fact id="strength" of="place" label="Defence value" min="0" max="99" default="defence_values"/>
  <fact id="mine" of="place" label="Mine" default="none">
    <option id="none" label="no mine"/> <option id="laid" label="mine laid"/> <option id="burning" label="fuse burning"/>
  </fact>
  <fact id="mine_due" of="place" label="Turn in which the mine goes up" min="0" max="9999" default="0" quiet="yes"/>
  <fact id="share" of="order" label="Hits it will take" min="0" max="12" default="12"/>
  <fact id="blast" of="step" label="Result">
    <option id="fails" label="fails"/> <option id="later" label="explodes next turn"/>
    <option id="now" label="explodes at once"/>
  </fact>
  <role id="inside" label="unit inside" ruling="H10" is="filter(occupants, it.type != general)"/>

  <note id="siege_guns" phase="siege" ruling="H10"
        replaces="phase.siege verb.bombard verb.mine verb.petard inside strength effect.smoulders
                  effect.breached effect.petard_used effect.fizzles">
    Mines left burning go up 1 turn later, before other work. Unengaged units only: siege guns that have not moved
    bombard a wall or embankment; miners spring a laid mine; a unit at the works uses up one petard.
  </note>
  <table id="defence_values" title="Defence values" phase="siege" ruling="H10 R23">
    <row when="defence=embankment" then="3" caption="Embankment"/>
    <row when="defence=fort_wall" then="6" caption="Fort wall"/>
    <row others="yes" then="0"/>
  </table>
  <fact id="fuse" of="step" label="Die" min="1" max="6"/>
  <grid id="mines" title="Mine" rows="fuse" corner-label="Die" gives="blast" phase="siege" ruling="R13">
    <column key="result" label="Result"/>
    <row key="1" cells="fails"/>
    <row key="2..4" cells="later"/>
    <row key="5..6" cells="now"/>
  </grid>
  <grid id="petard_results" title="Petard" rows="fuse" corner-label="Die" gives="flag" phase="siege" ruling="R13">
    <column key="result" label="Breach"/>
    <row key="1..2" cells="no"/>
    <row key="3..6" cells="yes"/>
  </grid>

  <effect id="battered" label="loses # from its defence value" change="strength = strength - amount"/>
  <effect id="breached" label="is breached" change="defence = breach, strength = 0, mine = none"/>
  <effect id="smoulders" label="the mine will explode next turn" change="mine = burning, mine_due = turn + 1"/>
  <effect id="fizzles" label="the mine fails" change="mine = none"/>
  <effect id="petard_used" change="petards = petards - 1" quiet="yes"/>

  <procedure id="breach" title="Breach" parties="1" phase="siege"
             caption="Roll {breach_dice} dice at those inside, hitting on {breach_score} or more, with no saves. The
                      defender shares the hits out.">
    <apply id="opened" then="breached"/>
    <roll id="struck" when="has(inside)" dice="breach_dice" at-least="breach_score" label="Hits on those inside"/>
    <allocate amount="struck" over="inside" first="it.ordered.brunt" label="Hits">
      <kind up-to="it.share"/>
      <kind up-to="all"/>
      <call id="borne" procedure="casualties" a="it" with="scored=amount, no_save=yes"/>
    </allocate>
  </procedure>

  <procedure id="bombard" title="Bombardment" phase="siege" simultaneous="yes">
    <require id="gun" that="type=siege_gun" else="only a siege gun can batter defences" caption="-"/>
    <require id="works" that="foe.defence=works" else="a siege gun fires only at walls and embankments" caption="-"/>
    <require id="in_range" that="weapons.range >= range" else="the range is {range}, and it reaches {weapons.range}"
             caption="-"/>
    <roll id="sixes" dice="weapons.dice" at-least="6" label="Sixes"
          caption="Roll the gun's dice; each 6 takes a point from the defence value."/>
    <apply id="damage" when="sixes > 0" then="foe.battered=sixes" label="Damage" caption="-"/>
    <call id="falls" when="sixes > 0 and sixes >= foe.strength" procedure="breach" a="foe"
          caption="With none left there is a Breach."/>
  </procedure>

  <procedure id="mine" title="Mine" phase="siege"
             caption="Roll a D6 on the Mine table. When it explodes there is a Breach.">
    <roll id="fuse" dice="1d6" label="Die"/>
    <let id="blast" is="mines"/>
    <apply id="dud" when="blast=fails" then="foe.fizzles" label="Result"/>
    <apply id="slow" when="blast=later" then="foe.smoulders" label="Result"/>
    <call id="explosion" when="blast=now" procedure="breach" a="foe" ruling="H10"/>
  </procedure>

  <procedure id="petard" title="Petard" phase="siege"
             caption="Roll a D6 on the Petard table. Its breach hurts nobody.">
    <roll id="fuse" dice="1d6" label="Die"/>
    <let id="works" is="petard_results"/>
    <apply id="spent" then="petard_used"/>
    <apply id="opened" when="works" then="foe.breached" label="Result"/>
  </procedure>

  <!-- Melee -->

  <fact id="first_round" of="pair" label="in the first round" not="after the first round" default="yes" lasts="contact"/>
  <fact id="won_last" of="contact" label="won the last round"/>
  <fact id="has_struck" label="has already struck" lasts="phase" quiet="yes"/>
  <fact id="first_blow" label="in the first round of its first combat" is="first_round and not blooded"/>
  <fact id="in_the_rough" label="contacted in woods or difficult going"
        is="(difficult and not attacker) or (foe.difficult and not foe.attacker)"
        caption="judged by the base contacted"/>
  <fact id="fighting" of="step" label="Bases fighting" min="0" max="48"/>
  <fact id="overrun" label="lost on contact" ruling="R8 R9"
        is="foe.type != artillery|general and (type=artillery or (type=skirmishing and foe.type != skirmishing))"
        caption="guns; and skirmishers, except against their like"/>

  <note id="melee" phase="melee" ruling="H14 R25" replaces="phase.melee effect.fought">
    Old frontal fights come before new ones, and flanks last. A unit that has struck to its front does not do so again
    this round.
  </note>
  <grid id="melee_dice" title="Dice for each base" rows="type" columns="foe.type" corner="striker" corner-label="Striker"
        phase="melee">
    <column key="pike_halberd" label="Against / Pike, halberd"/>
    <column key="swordsmen" label="Against / Swords"/>
    <column key="shot_dragoons" label="Against / Shot, dragoons"/>
    <column key="gendarmes" label="Against / Gendarmes"/>
    <column key="reiters_cavalry" label="Against / Reiters, cavalry"/>
    <column key="lights" label="Against / Lights"/>
    <row key="gendarmes"        cells="2 3 3 1 2 4" label="Gendarmes with couched lance"/>
    <row key="cavalry"          cells="1 2 2 1 1 4"/>
    <row key="reiters"          cells="1 2 2 1 1 4"/>
    <row key="mounted_dragoons" cells="1 1 2 1 1 3"/>
    <row key="foot_dragoons"    cells="1 1 1 1 1 3"/>
    <row key="pike"             cells="1 2 3 2 3 4"/>
    <row key="halberd"          cells="2 2 2 2 3 4"/>
    <row key="swordsmen"        cells="2 1 2 1 2 4"/>
    <row key="other_foot"       cells="1 1 1 1 1 3" when="type=shot" label="Other foot, such as shot"/>
    <row key="armed_lights"     cells="1 1 1 1 1 1" label="Lights with a melee weapon"/>
    <impossible when="type=artillery|general"/>
    <impossible when="foe.type=artillery|general"/>
    <footnote ruling="R3">Gendarmes have lances unless the scenario says not, and use this row either way.</footnote>
    <footnote ruling="R8">Mounted dragoons are struck as cavalry. Lights with no melee weapon do not strike.</footnote>
  </grid>
  <table id="ranks" title="Ranks that fight" phase="melee">
    <row id="pike" when="type=pike and not exposed" then="4" caption="Pike, to the front"/>
    <row id="others" when="type != pike and not exposed" then="2" caption="Others, to the front"/>
    <row id="fraised" when="exposed and type=pike and fraised" then="2" caption="Fraised pike, to flank or rear" ruling="R7"/>
    <row id="flank" when="exposed and not (type=pike and fraised)" then="0" caption="Others, to flank or rear"/>
  </table>
  <sum id="dice_per_base" title="Extra dice for each base" phase="melee">
    <row id="flank" add="+1" when="foe.exposed and type != lights" group="Every round"
         caption="Attacking a flank or rear (not lights)"/>
    <row id="ground" add="+1" when="first_round and (uphill or river_bank)" group="First round"
         caption="Front edge uphill, or defending a river bank"/>
    <row id="gendarmes" add="+1" when="first_blow and type=gendarmes" group="First round of its first combat"
         caption="Gendarmes" ruling="R2"/>
    <row id="couched_lance" add="+1" when="first_blow and lance=couched" group="First round of its first combat"
         caption="Couched lances"/>
    <row id="ferocious" add="+1" when="first_blow and ferocious" group="First round of its first combat"
         caption="Ferocious attack"/>
  </sum>
  <sum id="dice_per_unit" title="Extra dice for the unit" phase="melee">
    <row id="points" add="+1" when="bayonets=fixed or spears" group="Every round" caption="Bayonets or spears" ruling="R15"/>
    <row id="light_lance" add="+1" when="first_round and lance=light" group="First round" caption="Light lances" ruling="R4"/>
    <row id="grenadiers" add="+1" when="first_round" per="min(grenadiers, fighting)" group="First round"
         caption="Each grenadier base" ruling="R21"/>
  </sum>
  <grid id="to_hit" title="Score to hit" rows="quality" corner-label="Quality" phase="melee">
    <column key="score" label="At least"/>
    <row key="good" cells="3"/>
    <row key="normal" cells="4"/>
    <row key="poor" cells="5"/>
  </grid>
  <sum id="melee_score" title="Melee: added to each die" phase="melee">
    <row id="pistols" add="+1" when="first_round and weapon=pistol and loaded" caption="Loaded pistols, first round"/>
    <row id="hedge" add="-1" when="type=horse and (foe.type=pike or foe.bayonets=fixed or foe.spears)"
         caption="Horse against pike, bayonets or spears"/>
    <row id="fraised" add="-1" when="exposed" caption="Fraised pike, to flank or rear" ruling="R7"/>
  </sum>
  <note id="formation" title="Formation" phase="melee" ruling="H3" replaces="frontage">
    Horse and lights stand 4 bases wide, pike 2, and other foot in two ranks.
  </note>

  <effect id="thinned" label="has a grenadier base fewer" change="grenadiers = grenadiers - 1" severity="0"/>
  <constant id="push_back" value="1"/>
  <effect id="pushed" label="is pushed back {push_back} cm" merge="worst" action="push" ends-contact="no"
          span="if(open_ground, push_back, 0)"/>
  <effect id="follows" merge="worst" action="advance" ends-contact="no" quiet="yes" ruling="H15"/>
  <effect id="fought" change="first_round = no, blooded = yes" quiet="yes"/>
  <effect id="wins" change="won_last = yes" quiet="yes"/>
  <effect id="checked" change="won_last = no" quiet="yes"/>
  <effect id="strikes" change="has_struck = yes" quiet="yes"/>

  <procedure id="melee" title="Melee" phase="melee" simultaneous="yes">
    <apply id="caught" for="both" when="overrun" then="destroyed attached.destroyed" label="Caught" ruling="R9"
           caption="Guns are lost on contact, as are skirmishers unless caught by their like."/>
    <apply id="captured" for="both" when="type=general and isolated" then="destroyed" label="Captured"
           caption="An isolated general is captured."/>
    <apply id="slips" for="both" when="type=general and not isolated" then="evades=10" label="Slips away to friends" ruling="H9"
           caption="Any other general slips 10 cm away."/>
    <let id="fight" is="not overrun and not foe.overrun and type != artillery|general and foe.type != artillery|general"
         caption="-"/>
    <let id="fighting" for="both" when="fight and not (type=lights and unarmed) and (exposed or not has_struck)"
         is="min(bases, ranks * frontage)" label="Bases fighting" caption="Count the bases in the Ranks that fight."/>
    <let id="rough_rate" for="both" when="fighting > 0 and in_the_rough" is="1" ruling="R19"
         label="Dice for each base in woods or difficult going"
         caption="In woods or difficult going, judged by the base contacted, each has 1 die."/>
    <let id="rate" for="both" when="fighting > 0" is="if(rough_rate > 0, rough_rate, melee_dice)"
         caption="Otherwise read Dice for each base."/>
    <apply id="no_lance" for="both" when="fighting > 0 and rough_rate=0 and type=gendarmes and lance != couched" then="nothing"
           label="Gendarmes use their row even without couched lances" ruling="R3"/>
    <apply id="as_cavalry" for="both" when="foe.fighting > 0 and foe.rough_rate=0 and type=mounted_dragoons" then="nothing"
           label="Mounted dragoons are struck as cavalry" ruling="R8"/>
    <let id="raised" for="both" when="fighting > 0 and dice_per_base > 0" is="rate + dice_per_base" otherwise="rate"
         label="Dice for each base, in all" caption="Add the extra dice for each base."/>
    <let id="dice" for="both" when="fighting > 0" is="fighting * raised + dice_per_unit" label="Dice"
         caption="Then add those for the unit."/>
    <let id="score" for="both" when="dice > 0"
         is="melee_score + if(first_round and foe.cover != none and not foe.attacker, foe.defences.first_round, 0)"
         caption="Each die gets the melee additions, and in the opening round those for a defender's defences."/>
    <let id="added" for="both" when="score != 0" is="score" label="Added to each die"/>
    <let id="needed" for="both" ruling="H12" when="dice > 0" is="min(6, to_hit - score)" caption="A natural 6 always hits."/>
    <apply id="six" for="both" when="dice > 0 and to_hit - score > 6" then="nothing" label="A 6 still hits" ruling="H12"/>
    <roll id="struck" for="both" when="dice > 0" dice="dice" at-least="needed" label="Hits"
          caption="Each that makes the Score to hit is a hit."/>
    <call id="losses" for="both" when="foe.struck > 0" procedure="casualties" with="scored=foe.struck"
          caption="Each side takes Casualties."/>
    <let id="stands" for="both" is="took.bases_lost = 0 or bases - took.bases_lost > last_base" caption="-"/>
    <let id="pushes" for="both" is="type=pike and foe.took.hits > took.hits and stands and foe.stands" caption="-"/>
    <apply id="push" for="both" when="pushes" then="foe.pushed follows=number(open_ground) wins" label="Push of pike" ruling="R25"
           caption="Pike that do more harm than they suffer push the foe back 1 cm."/>
    <call id="push_test" for="both" when="foe.pushes and foe.won_last" procedure="morale" take="ran=failures"
          label="Morale, pushed back again" caption="If they won the last round too, he tests Morale."/>
    <choose id="base" for="both" when="ran > 0 and grenadiers > 0 and bases - took.bases_lost >= grenadiers"
            among="ordinary grenadier" label="Base to lose" ruling="R25"
            caption="He picks any base that he loses; ordinary, unless he says."/>
    <apply id="picked" for="both" when="base=grenadier" then="thinned" caption="-"/>
    <apply id="streak" for="both" when="won_last and not pushes" then="checked" caption="-"/>
    <apply id="pistols" for="both" when="dice > 0 and first_round and weapon=pistol and loaded" then="fires" ruling="R16"
           caption="Pistols are unloaded."/>
    <apply id="round" for="both" when="fight" then="fought" caption="-"/>
  </procedure>

  <!-- Orders -->

  <verb id="charge" phase="charge" slot="move" say="charge|attack {target} [{manner}]" reach="charge_reach / 4 + 1"
        appetite="if(type=shot_dragoons and not foe.exposed, 5, if(type=horse and foe.type=pike and not foe.exposed, 10, 100))"
        help="Add ferociously or firing. On a table, add range=12, and b.flanked for a flank or rear.">
    <require that="not engaged" else="it is in melee"/>
    <require that="not moved" else="it has already moved" late="yes"/>
    <require that="type != artillery|general" else="guns and generals do not charge"/>
    <require when="type=skirmishing" that="may_charge" else="skirmishers die on contact with anyone but skirmishers"/>
    <require when="type=lights" that="may_charge" else="lights may charge formed troops only in flank or rear"/>
    <require that="may_charge" else="of foot, only pike, halberds and a ferocious attack may charge the front of horse"/>
    <require when="foe.type=general" that="foe.isolated" else="{foe} is within 10 cm of his friends"/>
    <require when="manner=ferociously" that="may_be_ferocious" late="yes"
             else="a ferocious attack needs three ferocious units together, fanatics, or a breach to storm"/>
    <require when="manner=firing" that="charging_fire" else="this battle does not allow fire in the charge"/>
    <require when="manner=firing" that="weapon=pistol and loaded" else="it has no loaded pistols"/>
    <require when="on_map" that="sight" else="it cannot see {foe}"/>
    <require that="charge_reach >= gap" else="{foe} is {gap} cm away, and it can charge {charge_reach} cm"/>
  </verb>
  <verb id="break_off" label="break off" phase="charge" slot="move" say="break off; withdraw" standing="yes"
        appetite="if(foe.type=pike or exposed, 70, 5)" help="Horse leave a melee.">
    <require that="type=horse" else="only horse may break off"/>
    <require that="engaged" else="it is not in melee" late="yes"/>
    <require that="not any(opponents, not may_leave(it) and not must_leave(it))" late="yes"
             else="it must have fought a round, and be faster or in a flank or rear fight"/>
  </verb>
  <verb id="move" phase="move" slot="move" group="yes" then="moves=min(length, allowance) leaves" ruling="H4"
        say="move|march|advance [{length}] [{direction}]; move|march|advance to {destination} [via {via}] [facing {facing}];
             face {facing}"
        appetite="if(type=artillery, 0, if(type=general, if(isolated or range > 16, 100, 0),
                  if(weapon != none and weapons.range >= range and clear_shot, 10, 100)))"
        help="A full move, unless you give a length. On a table, add wheels, slowed or crossing=abatis where they apply.">
    <require that="not engaged" else="it is in melee"/>
    <require that="not moved" else="it has already moved" late="yes"/>
    <require that="type != battalion_gun" else="a battalion gun moves only with its battalion"/>
    <require when="type=skirmishing" that="1 >= about_turns" else="skirmishers may turn about only once in a move"/>
    <require that="on_map or allowance >= length" else="{length} cm is more than the {allowance} cm that it may move"/>
  </verb>
  <verb id="caracole" phase="move" slot="move" say="caracole [{direction}]" then="caracoles=2"
        appetite="if(loaded and range=9..12, 80, 0)" help="Horse with pistols go 2 cm ahead or back, and fire unhindered.">
    <require that="type=horse and weapon=pistol" else="only horse with pistols can caracole"/>
    <require that="direction=ahead|back" else="a caracole goes ahead or back"/>
    <require that="not engaged" else="it is in melee"/>
    <require that="not moved" else="it has already moved" late="yes"/>
  </verb>
  <verb id="turn" label="turn to face" phase="move" slot="move" say="turn to face {target}; turn on {target}" then="faces"
        standing="yes" reach="1" help="Meets an attack in flank or rear. It takes the whole move.">
    <require that="touching and exposed" else="{foe} is not on its flank or rear" late="yes"/>
    <require that="not any(opponents, not exposed(it))" else="it is held in front by another enemy" late="yes" ruling="H14"/>
  </verb>
  <verb id="fraise" phase="move" slot="move" say="fraise" then="fraises" ruling="H13"
        appetite="if(foe.type=horse and flanked and 20 >= range, 60, 0)" help="Pike face all round until they next move.">
    <require that="type=pike" else="only pike can be fraised"/>
    <require that="not fraised" else="it is fraised already"/>
    <require that="not engaged" else="it is in melee"/>
  </verb>
  <verb id="fit" label="fit bayonets" phase="move" slot="move" say="fit|fix bayonets" then="fits"
        appetite="if(foe.type=horse and 24 >= range, 60, 0)" help="It takes the whole move, and stops all fire.">
    <require that="bayonets=carried" else="it has no plug bayonets to fit"/>
    <require that="not engaged" else="it is in melee"/>
  </verb>
  <verb id="unfit" label="remove bayonets" phase="move" slot="move" say="remove|unfix bayonets" then="unfits"
        appetite="if(range > 24, 60, 0)" help="It takes the whole move.">
    <require that="bayonets=fitted" else="it has no plug bayonets fitted"/>
    <require that="not engaged" else="it is in melee"/>
  </verb>
  <verb id="dismount" phase="move" slot="saddle" say="dismount" then="dismounts" help="Dragoons. It uses up part of the move.">
    <require that="type=mounted_dragoons" else="only mounted dragoons can dismount"/>
    <require that="not engaged" else="it is in melee"/>
    <require that="not moved" else="it has already moved" late="yes"/>
  </verb>
  <verb id="mount" phase="move" slot="saddle" say="mount" then="mounts" help="Dragoons. It uses up part of the move.">
    <require that="type=foot_dragoons|skirmishing_dragoons" else="only dragoons on foot can mount"/>
    <require that="not engaged" else="it is in melee"/>
    <require that="not moved" else="it has already moved" late="yes"/>
  </verb>
  <verb id="join" phase="move" slot="escort" say="join {escort}" appetite="0" ruling="H9"
        help="On a table: a general stays with that unit until he is given a move.">
    <require that="type=general" else="only a general can join a unit"/>
    <require that="not on_map" else="on a map, a general joins a unit by moving onto it"/>
  </verb>
  <verb id="fire" phase="fire" say="fire|shoot [at|on] {target}" run="fire" standing="yes" ruling="H5"
        unordered="on_map and ready and not engaged and not has(battalion)" reach="if(weapon=none, 0, weapons.range / 4)"
        help="On a table, add range=12.">
    <require that="weapon != none" else="it has nothing to shoot with"/>
    <require that="weapon != heavy_gun" else="a siege gun fires only at walls and embankments: order it to bombard"/>
    <require that="not has(battalion)" else="a battalion gun fires with {battalion}, at the same target"/>
    <require that="not engaged and not foe.engaged" else="there is no shooting into or out of a melee" late="yes"/>
    <require that="loaded" else="it is not loaded" late="yes"/>
    <require that="ready" else="no fire with plug bayonets in, or while at drill" late="yes"/>
    <require that="fair_target" else="only skirmishers may shoot at a general, when he is over 10 cm from friends"/>
    <require that="weapons.range >= range" else="{foe} is {range} cm away, and it reaches {weapons.range} cm"/>
    <require that="clear_shot" else="{foe} is out of its {arc_or_sight}"/>
  </verb>
  <verb id="hold" label="hold fire" phase="fire" say="hold [fire]" standing="yes" appetite="0" ruling="H5"
        help="It stays loaded, to meet a charge."/>
  <verb id="bombard" phase="siege" say="bombard|batter {target}" target="place" run="bombard" standing="yes" reach="15"
        help="A siege gun fires at a wall or embankment.">
    <require that="type=siege_gun" else="only a siege gun can batter defences"/>
    <require that="foe.defence=works" else="{foe} is not a standing wall or embankment"/>
    <require that="not engaged and not moved" else="it has moved, or is in melee" late="yes" ruling="H10"/>
    <require that="weapons.range >= range" else="{foe} is {range} cm away, and it reaches {weapons.range} cm"/>
    <require that="clear_shot" else="{foe} is out of its {arc_or_sight}"/>
  </verb>
  <verb id="mine" label="spring a mine" phase="siege" say="spring [the] mine under|at {target}" target="place" run="mine"
        reach="15" help="Miners fire a mine that the scenario has laid.">
    <require that="miners" else="it has no miners" ruling="H10"/>
    <require that="foe.mine=laid" else="no mine is ready under {foe}"/>
    <require that="not engaged" else="it is in melee" late="yes"/>
  </verb>
  <verb id="petard" phase="siege" say="petard {target}; set [a] petard at|on {target}" target="place" run="petard" reach="1"
        help="A unit touching a wall or embankment tries to blow it in. On a table, add range=0.">
    <require that="petards > 0" else="it has no petard"/>
    <require that="foe.defence=works" else="{foe} is not a standing wall or embankment"/>
    <require that="not engaged" else="it is in melee" late="yes"/>
    <require that="0 >= gap" else="it must be touching {foe}" ruling="H10"/>
  </verb>
  <verb id="brunt" label="bear a breach" say="if breached take [{share}] hits" standing="yes" appetite="0"
        help="This unit takes the hits of a breach, or so many of them. The rest pass to the next unit inside."/>

  <!-- The turn -->

  <fact id="formed_foe" label="against formed troops" is="foe.type != skirmishing|artillery|general"/>

  <sequence play="alternating" bounds="both" lead="swap" ruling="H2">
    <phase id="charge" title="Charges" summary="Reload, break off, declare charges, evade, then charge home.">
      <each id="reload" of="unit" when="active and not loaded and not slow_loader and not engaged" then="reloads"/>
      <orders id="leaving" verbs="break_off"/>
      <each id="break_off" of="unit" when="active and engaged and (ordered.break_off or must_leave)" run="break_off"
            foe="pick(opponents, number(not must_leave(it)) + number(not (must_leave(it) and it.faced)))"/>
      <each id="count" of="unit" when="not on_map and temper != ordinary and ferocious" then="counted"/>
      <orders id="declare" verbs="charge"/>
      <each id="start" order="charge" when="on_map and not foe.flanked" then="in_front"/>
      <each id="evade" order="charge" when="foe.type=skirmishing|artillery and not foe.engaged" run="evade"/>
      <each id="close" order="charge" then="closes=max(1, charge_reach) engages"/>
      <each id="short" order="charge" when="not touching" then="falls_short"/>
      <each id="square_up" order="charge" when="on_map and bearing > 0" then="squares_up"/>
      <each id="no_flank" order="charge" when="began_in_front and foe.exposed" then="foe.meets"/>
      <each id="shock" order="charge" run="shock"
            when="formed_foe and (ferocious or (flank_shock and foe.exposed and type=gendarmes|cavalry|pike_halberd))"/>
      <each id="defensive_fire" order="charge" run="defensive_fire"
            when="ferocious and formed_foe and foe.ready and not foe.exposed and count(foe.opponents, not it.moved) = 0"/>
      <each id="pistols" order="charge" when="manner=firing and formed_foe" run="charging_fire"/>
    </phase>
    <phase id="move" title="Movement" summary="Other units move, turn to face or change their drill.">
      <orders id="drill" verbs="dismount mount fit unfit fraise turn"/>
      <orders id="moves" verbs="move caracole" simultaneous="yes"/>
      <orders id="generals" verbs="join"/>
    </phase>
    <phase id="fire" title="Shooting" summary="The moving side shoots.">
      <orders id="orders"/>
      <each id="guns" order="fire" when="has(gun) and gun.loaded and not gun.engaged" run="gun_fire"/>
    </phase>
    <phase id="siege" title="Siege work" summary="Siege guns, mines and petards.">
      <each id="fuses" of="place" when="mine=burning and turn >= mine_due" run="breach"/>
      <orders id="orders"/>
    </phase>
    <phase id="melee" title="Melee" summary="Both sides strike in every melee, frontal fights first.">
      <each id="old" of="contact" when="not (first_round or exposed or foe.exposed)" run="melee" then="strikes foe.strikes"/>
      <each id="new" of="contact" when="first_round and not (exposed or foe.exposed)" run="melee" then="strikes foe.strikes"/>
      <each id="flank" of="contact" when="exposed or foe.exposed" run="melee"
            then="strikes=number(not exposed) foe.strikes=number(not foe.exposed)"/>
    </phase>
    <phase id="losses" title="Losses and morale" summary="Settled after each volley or round. Then idle pistols and jezzails load.">
      <each id="reload" of="unit" when="active and not loaded and slow_loader and not (engaged or moved or fired or busy)"
            then="reloads"/>
    </phase>
  </sequence>

  <fact id="bases_kept" label="Bases kept, in a thousand" ruling="H11"
        caption="the bases that a side still has, for each 1,000 that it fielded (which count as at least 1)"
        is="1000 * sum(army, it.bases, not it.gone) / max(1, sum(army, it.bases + it.fallen))"/>
  <victory loses="count(army, it.type != general) >= 4 * count(army, it.type != general and not it.gone)"
           score="bases_kept + objectives" turns="15" ruling="H11">
    A side is beaten when it is down to one unit in four. If both are, or time runs out, each scores the thousandths of
    its bases that it has kept, plus any objectives.
  </victory>

  <fact id="step_cost" distance="yes" ruling="H1"
        is="distance + if(foe.terrain=bad and not foe.road and type != skirmishing, distance, 0)
            + if(foe.defence=abatis, troops.move / 4, if(foe.defence=fort_wall, troops.move / 2, 0))"
        caption="its length, and the same again off a road in difficult going (not skirmishers); plus a quarter of
                 the move for an abatis, or half for a fort wall"/>
  <note id="squares" ground="map" title="Manoeuvre" phase="move" ruling="H1" replaces="board attached general_near isolated">
    On a grid, a square is 4 cm and a diagonal 6 cm, and holds a unit and any generals, who are attached to it; there are
    8 facings, and a step or turn is always allowed. Deep water is closed but by road. A step back or sideways counts as
    2, and a sharp turn (on a grid, over 45°) (with no grid, over {free_wheel}°) takes half a move; but skirmishers and
    generals count the step as 1, and turn freely.
    On a grid, a general within 10 cm must be within 3 squares too, and a friend within 10 cm likewise
    within 3 squares. Skirmishers and generals pass through anyone, and anyone passes through them or guns. Higher
    ground, woods, buildings and other units block sight.
  </note>
  <note id="ranks_and_files" ground="open" title="On open ground" phase="move" ruling="H15"
        replaces="unit_width unit_depth uphill effect.pushed effect.follows">
    Measure between nearest points. A base is 4 cm wide and 2 cm deep, and a gun 4 cm deep. A general is attached to a
    unit that he overlaps. A push moves the foe {push_back} cm, and the pike follow.
    To be uphill, a unit's middle must be higher, and all of it within 1 cm of the enemy.
  </note>
  <fact id="unit_width" label="Width of the unit" distance="yes" ruling="H15" is="4 * min(frontage, bases)"/>
  <fact id="unit_depth" label="Depth of the unit" distance="yes" ruling="H15"
        is="if(type=artillery, 4, 2) * up(bases / frontage)"/>
  <board grid="square" facings="8" cell="4" diagonal="6" always-one="yes" ruling="H1"
         cost="if(foe.terrain=water and not foe.road, -, step_cost)"
         backward="if(foe.terrain=water and not foe.road, -, step_cost * if(type=skirmishing|general, 1, 2))"
         turn="if(type=skirmishing|general or if(open_ground, free_wheel, 45) >= amount, 0, troops.move / 2)"
         stack="type=general or not any(foe.occupants, it.type != general and it != self)"
         pass="type=skirmishing|general or foe.type=skirmishing|artillery|general"
         height="height" screen="terrain=wood|village" hides="type != skirmishing|general"
         crest="1" conceals="terrain=wood|village and steps > 2" identifies="4 >= steps"
         frontage="unit_width" depth="unit_depth"/>

  <!-- What goes on a unit's card, roster line and counter -->

  <profile>
    <figure id="move" label="Move" counter="Move" is="troops.move" when="type != battalion_gun"/>
    <figure id="range" label="Range" counter="Range" is="weapons.range"/>
    <figure id="to_hit" label="Hits on" counter="Hit" says="{to_hit}+" when="type != general"/>
    <figure id="save" label="Save" counter="Save" says="{saves}+"/>
    <figure id="v_pike" label="Dice a base against / pike" is="melee_dice" when="not (type=lights and unarmed)"
            against="type=pike"/>
    <figure id="v_swordsmen" label="Dice a base against / swords" is="melee_dice" when="not (type=lights and unarmed)"
            against="type=swordsmen"/>
    <figure id="v_shot" label="Dice a base against / shot" is="melee_dice" when="not (type=lights and unarmed)"
            against="type=shot"/>
    <figure id="v_gendarmes" label="Dice a base against / gendarmes" is="melee_dice" when="not (type=lights and unarmed)"
            against="type=gendarmes"/>
    <figure id="v_cavalry" label="Dice a base against / cavalry" is="melee_dice" when="not (type=lights and unarmed)"
            against="type=cavalry"/>
    <figure id="v_light_horse" label="Dice a base against / lights" is="melee_dice" when="not (type=lights and unarmed)"
            against="type=light_horse"/>
    <special id="ranks" when="type != artillery|general" says="Fights {min(frontage, bases)} wide and up to {ranks} ranks deep"/>
    <special id="volley" when="weapon != none|ordnance" says="Two ranks shoot, with a die for each base"/>
    <special id="gun" when="weapon=ordnance" label="Dice to shoot" says="{weapons.dice}"/>
    <special id="grenadiers" when="grenadiers > 0" says="Each grenadier base that fights adds a die in the first round"/>
    <special id="last_man" when="last_man" says="Fights on with its last base"/>
  </profile>

  <!-- Readings of the source -->

  <ruling id="R1" kind="reading" title="Rows strike">The corner label hints that rows defend, but lights would then be the
    deadliest troops of all. Each side reads its own row.</ruling>
  <ruling id="R2" kind="reading" title="The gendarmes' die">It is given twice, once for any first round and once for the first
    combat. It counts once, in the first combat, and the lance adds to it.</ruling>
  <ruling id="R3" kind="reading" title="Gendarmes without lances">They have no row, so they use the gendarmes' and go without
    the lance die. Gendarmes have lances unless the scenario says not.</ruling>
  <ruling id="R4" kind="reading" title="Light lances">One line limits their die to the first round and another does not. The
    limit stands.</ruling>
  <ruling id="R5" kind="reading" title="Dice or score">The source uses one word for both. A bonus by base or unit is more dice;
    any other changes the score.</ruling>
  <ruling id="R6" kind="reading" title="Defences change the score">Taking away dice would silence most bases altogether.</ruling>
  <ruling id="R7" kind="reading" title="Fraised pike">Their pikes point all round, so they alone strike to flank or rear: two
    ranks, at −1 to the score.</ruling>
  <ruling id="R8" kind="reading" title="Troops without a column">Mounted dragoons are struck as cavalry, and skirmishers and
    light horse as lights. Lights with no melee weapon have no row, and do not strike. Guns have no row or column, and are lost
    if caught.</ruling>
  <ruling id="R9" kind="reading" title="Skirmishers in contact">One line kills them on any contact, another only on contact with
    other troops. The second holds, and light horse kill them too.</ruling>
  <ruling id="R10" kind="reading" title="The lights' 1D6 bases">It usually ends a small unit, but stands as printed. Unit sizes
    and hits to a base can be changed.</ruling>
  <ruling id="R11" kind="reading" title="What is optional">The word could belong to the rule before it or the one after. It is
    read with the morale test, which a scenario turns on with flank_shock.</ruling>
  <ruling id="R12" kind="reading" title="Distances">They have no unit, and are taken as centimetres.</ruling>
  <ruling id="R13" kind="reading" title="Mines and petards">They are listed among the modifiers, but are rolls of their own. A
    mine waits a turn on 2 to 4.</ruling>
  <ruling id="R14" kind="reading" title="Removing a unit">Last Man Standing implies that others go when reduced to one base. A
    unit that began with one stays until it loses it.</ruling>
  <ruling id="R15" kind="reading" title="Bayonets">Their effects are listed twice and count once. Only the plug kind stops fire,
    both while being fitted and once in.</ruling>
  <ruling id="R16" kind="reading" title="Pistols">One loading gives either the melee bonus or the optional shot in the charge,
    which a scenario turns on with charging_fire.</ruling>
  <ruling id="R17" kind="reading" title="Odd-looking rows">Cavalry and reiters strike alike, and halberds beat pike yet do less
    to shot. Both stand as printed.</ruling>
  <ruling id="R18" kind="reading" title="Frontal charges">Leave to charge is given to some, so others lack it: foot against the
    front of horse, and lights against the front of formed troops.</ruling>
  <ruling id="R19" kind="reading" title="Woods">The single die replaces the table's figure. Extra dice still count.</ruling>
  <ruling id="R20" kind="reading" title="Stream or river">A stream hinders the attacker and a river bank helps the defender. Any
    one water is one or the other.</ruling>
  <ruling id="R21" kind="reading" title="Garbled lines">Grenadiers have one bonus. Light horse must leave when faced by any but
    lights, and lose bases only if the foe turned on them. The list under ferocious attack says who may declare one.</ruling>
  <ruling id="R22" kind="reading" title="Spellings">Abatis, caracole, cheval de frise and the like have their usual forms.</ruling>
  <ruling id="R23" kind="reading" title="Missing pages">Saves, ranges, loading, generals and defence values are mentioned but
    not given. House rules supply them.</ruling>
  <ruling id="R24" kind="reading" title="Fractions of a move">Those beside abatis and walls are the cost of crossing.</ruling>
  <ruling id="R25" kind="reading" title="Winning a push">Casualties are unsaved hits. Any round that the pike do not win ends
    their run. Only grenadiers differ from a unit's other bases, so the loser's choice is between those and the rest.</ruling>
  <ruling id="R26" kind="reading" title="Horse and foot">Neither is listed. All who ride are horse, light horse and mounted
    dragoons too, and the rest but guns and generals are foot.</ruling>
  <ruling id="R27" kind="reading" title="Where a unit stands">The source looks at single bases, and on open ground a unit is one
    block. It is in difficult going if its middle is, and half behind the enemy's front line if its middle is. It is uphill
    if its middle is, and so is all of it that lies within 1 cm of the enemy.</ruling>

  <!-- House rules -->

  <ruling id="H1" kind="house" title="The map">Squares of 4 cm, 6 cm across corners, with eight facings and one unit each besides
    generals. A unit can always go one square, and a push moves nobody. A turn of 45° is free, since at half a move foot could
    hardly change course. Roads cancel difficult going.
    Under fog, crests and cover hide troops, and a distant enemy is known only by his arm.</ruling>
  <ruling id="H2" kind="house" title="Sequence">A turn is a half-turn for each side, and the lead swaps every turn. Both sides
    strike in each. Morale is tested as losses fall, so one roll settles a whole round.</ruling>
  <ruling id="H3" kind="house" title="Units">Horse and lights have 4 bases in a rank, pike 8 in four ranks, and other foot 6 in
    two, unless the scenario says otherwise.</ruling>
  <ruling id="H4" kind="house" title="Moves">The source gives no rates. A turn of over 30° halves a move, as does difficult
    going, but neither slows skirmishers. An evade is a full move. Guns and generals never charge.</ruling>
  <ruling id="H5" kind="house" title="Shooting">The source has only modifiers, so shooting borrows the melee's scores. Fire in or
    at a charge is at point-blank range, and never to a flank or out of an older melee.</ruling>
  <ruling id="H6" kind="house" title="Saves">Armour saves each hit on a die. Nothing saves against guns.</ruling>
  <ruling id="H7" kind="house" title="Hits">Four remove a base, and the rest carry over. One kills a general.</ruling>
  <ruling id="H8" kind="house" title="Morale">The source calls for tests but does not say how. Each is one die, and so is each
    base that hits remove. A failure costs a base.</ruling>
  <ruling id="H9" kind="house" title="Generals">One adds 1 to morale within 10 cm, and is lost with a unit he has joined. With
    friends that near, he slips away from contact.</ruling>
  <ruling id="H10" kind="house" title="Works">An embankment is worth 3 and a wall 6. A siege gun cannot move and fire, a mine
    needs miners and a petard needs contact. A breach's hits go first to units that are ordered to take them,
    and any left over to one unit.</ruling>
  <ruling id="H11" kind="house" title="Victory">An army breaks at a quarter of its units, not counting generals. Otherwise,
    after 15 turns, each side scores the thousandths of its bases that it still has. A scenario's objectives add their points to
    that, so that ground is worth holding: 100 points equal a tenth of the army.</ruling>
  <ruling id="H12" kind="house" title="Sixes">A 6 always hits, or normal troops could never storm a wall.</ruling>
  <ruling id="H13" kind="house" title="Fraising">It takes a move out of melee, and ends when the pike move.</ruling>
  <ruling id="H14" kind="house" title="Several enemies">A unit strikes one enemy to its front, the one it was already
    fighting, and cannot turn away from it to face another.</ruling>
  <ruling id="H15" kind="house" title="Open ground">The source gives no base sizes. Each is 4 cm by 2, and a gun 4 by 4; a unit
    covers its ranks and files, and shrinks from the rear. Distances run between nearest points. Pike follow up their push,
    or the melee would end.</ruling>

  <!-- Casebook. Dice run: a's blows, b's blows, a's saves and morale, b's saves and morale, then a test for a push. -->

  <example title="Cavalry roll 1 die a base at cavalry: 4 each, hitting on 4" procedure="melee" ruling="R1 H3"
           facts="a.type=cavalry b.type=cavalry" dice="4 5 3 1  6 2 2 3" expect="a.hits=1 b.hits=2"/>
  <example title="Good troops hit on 3, poor on 5" procedure="melee"
           facts="a.type=cavalry a.quality=good b.type=cavalry b.quality=poor" dice="3 3 2 6  4 4 5 1"
           expect="a.hits=1 b.hits=3"/>
  <example title="Fresh gendarmes at reiters: 4 × (2 + 1 + 1 lance) = 16 dice" procedure="melee" ruling="R2 R5"
           facts="a.type=gendarmes b.type=reiters b.loaded=no" dice="4 4 4 1 1 1 1 1 1 1 1 1 1 1 1 1  1 1 1 1"
           expect="b.hits=3"/>
  <example title="In a later combat, gendarmes at reiters: 4 × 2 = 8 dice" procedure="melee" ruling="R2"
           facts="a.type=gendarmes a.blooded b.type=reiters" dice="1 1 1 1 1 1 1 1  1 1 1 1" that="a.dice=8" expect="nothing"/>
  <example title="Gendarmes without lances keep only their own extra die" ruling="R3"
           facts="a.type=gendarmes a.lance=none b.type=shot" that="melee_dice=3 and dice_per_base=1"/>
  <example title="Light lances add 1 die in the first round, even of a later combat" ruling="R4"
           facts="a.type=light_horse a.lance=light a.blooded" that="dice_per_unit=1"/>
  <example title="Light lances add nothing in the second round" ruling="R4"
           facts="a.type=light_horse a.lance=light first_round=no" that="dice_per_unit=0"/>
  <example title="Loaded pistols hit on 3 in the first round, and are then empty" procedure="melee" ruling="R5 R16"
           facts="a.type=reiters b.type=cavalry" dice="3 3 2 1  3 3 3 3" that="a.took.fires=1" expect="b.hits=2"/>
  <example title="Pistols add nothing in the second round" facts="a.type=reiters b.type=cavalry first_round=no"
           that="melee_score=0"/>
  <example title="Uphill and on a river bank is still 1 extra die a base" ruling="R20"
           facts="a.type=shot a.uphill a.bank=river b.type=shot" that="river_bank and dice_per_base=1 and cover=none"/>
  <example title="A unit that stands higher than its enemy is uphill" ruling="R27"
           facts="a.type=shot a.height=1 b.type=shot" that="uphill and not foe.uphill"/>
  <example title="The hill is no help in the second round" facts="a.type=shot a.uphill first_round=no b.type=shot"
           that="dice_per_base=0"/>
  <example title="Six shot, two of them grenadiers, with bayonets: 6 + 2 + 1 = 9 dice; the horse need 5" procedure="melee"
           ruling="R15 R21" facts="a.type=shot a.grenadiers=2 a.bayonets=fitted b.type=cavalry"
           dice="4 1 1 1 1 1 1 1 4  4 4 4 4 4 4 4 5" expect="a.hits=1 b.hits=2"/>
  <example title="Spears add 1 die for the unit in any round, and take 1 from horse" ruling="R26"
           facts="a.type=light_foot a.spears b.type=light_horse first_round=no" that="dice_per_unit=1 and foe.melee_score=-1"/>
  <example title="Twelve pike two wide fight with 8 bases, and twelve halberds two wide with 4" procedure="melee"
           facts="a.type=pike a.bases=12 b.type=halberd b.bases=12 b.frontage=2" dice="1 1 1 1 1 1 1 1  1 1 1 1 1 1 1 1"
           that="a.fighting=8 and b.fighting=4" expect="nothing"/>
  <example title="Halberds roll 2 at pike and 2 at shot; pike roll 1 back" ruling="R17"
           facts="a.type=halberd b.type=pike" that="melee_dice=2 and foe.melee_dice=1"/>
  <example title="Mounted dragoons are struck as cavalry: pike roll 3" ruling="R8"
           facts="a.type=pike b.type=mounted_dragoons" that="melee_dice=3"/>
  <example title="Cavalry on a flank: 4 × (1 + 1) = 8 dice, and no reply" procedure="melee"
           facts="a.type=cavalry b.type=cavalry b.flanked" dice="4 4 4 1 1 1 1 1" expect="b.hits=3"/>
  <example title="Light horse on a flank get no extra die: 4 dice" procedure="melee"
           facts="a.type=light_horse b.type=shot b.flanked" dice="4 4 1 1" expect="b.hits=2"/>
  <example title="Having turned to face, it fights as usual" procedure="melee"
           facts="a.type=cavalry b.type=cavalry b.flanked b.faced first_round=no" dice="1 1 1 1  4 1 1 1" expect="a.hits=1"/>
  <example title="Fraised pike strike back with 2 ranks: 4 × 1 dice, needing 5" procedure="melee" ruling="R7 H13"
           facts="a.type=halberd a.bases=2 b.type=pike b.flanked b.fraised" dice="4 4 1 1 1 1  4 4 4 5"
           expect="a.hits=1 b.hits=2"/>
  <example title="Lights without a melee weapon roll nothing" procedure="melee"
           facts="a.type=light_horse b.type=light_horse b.unarmed" dice="4 1 1 1" expect="b.hits=1"/>
  <example title="A unit that has struck one enemy does not strike a second" procedure="melee" ruling="H14 H2"
           facts="a.type=cavalry b.type=cavalry b.has_struck" dice="4 1 1 1" expect="b.hits=1"/>
  <example title="In a wood, fresh gendarmes have 4 × (1 + 2) = 12 dice and swordsmen 6 × 1" procedure="melee" ruling="R19"
           facts="a.type=gendarmes b.type=swordsmen b.difficult" dice="1 1 1 1 1 1 1 1 1 1 1 1  1 1 1 1 1 1"
           that="a.dice=12 and b.dice=6" expect="nothing"/>
  <example title="Only the base contacted counts for woods" facts="a.difficult a.attacker" that="not in_the_rough"/>
  <example title="Pike win 2 hits to 1 and push" procedure="melee" ruling="R25 R12"
           facts="a.type=pike b.type=pike" dice="4 4 1 1 1 1 1 1  4 1 1 1 1 1 1 1" expect="a.hits=1 b.hits=2 b.pushed=1"/>
  <example title="A second win running: the loser tests, and fails on 3" procedure="melee"
           facts="a.type=pike b.type=pike a.won_last first_round=no" dice="4 4 1 1 1 1 1 1  4 1 1 1 1 1 1 1  3"
           expect="a.hits=1 b.hits=2 b.pushed=1 b.bases_lost=1"/>
  <example title="The loser picks a grenadier base" procedure="melee" ruling="R25"
           facts="a.type=pike b.type=pike a.won_last first_round=no b.grenadiers=2 b.base=grenadier"
           dice="4 4 1 1 1 1 1 1  4 1 1 1 1 1 1 1  3" expect="a.hits=1 b.hits=2 b.pushed=1 b.bases_lost=1 b.thinned"/>
  <example title="An even round ends the run" procedure="melee" ruling="R25"
           facts="a.type=pike b.type=pike a.won_last first_round=no" dice="4 1 1 1 1 1 1 1  4 1 1 1 1 1 1 1"
           that="a.took.checked=1" expect="a.hits=1 b.hits=1"/>
  <example title="Winning halberds do not push" procedure="melee"
           facts="a.type=halberd a.bases=2 b.type=shot b.bases=2" dice="4 4 1 1  1 1" expect="b.hits=2"/>
  <example title="At a wall, 4 + 3 = 7 is needed, but a 6 still hits" procedure="melee" ruling="R6 H12"
           facts="a.type=shot b.type=shot b.defence=fort_wall" dice="5 5 5 5 5 6  4 1 1 1 1 1" expect="a.hits=1 b.hits=1"/>
  <example title="A stream takes 1 from the attacker's first round" procedure="melee" ruling="R20"
           facts="a.type=cavalry a.attacker a.bank=stream b.type=cavalry b.bank=stream" dice="4 4 4 5  4 4 1 1"
           expect="a.hits=2 b.hits=1"/>
  <example title="An abatis does nothing in the second round" procedure="melee" ruling="R22"
           facts="a.type=cavalry b.type=cavalry b.defence=abatis first_round=no" dice="4 4 1 1  1 1 1 1" expect="b.hits=2"/>
  <example title="Light horse destroy skirmishers on contact" procedure="melee" ruling="R9"
           facts="a.type=light_horse b.type=skirmishers" expect="b.destroyed"/>
  <example title="Skirmishers fight skirmishers with 1 die a base" procedure="melee" ruling="R9"
           facts="a.type=skirmishers b.type=skirmishing_dragoons" dice="4 1 1 1  4 4 1 1" expect="a.hits=2 b.hits=1"/>
  <example title="Guns that are caught are lost" procedure="melee" ruling="R8"
           facts="a.type=skirmishers b.type=field_gun" expect="b.destroyed"/>
  <example title="A lone general is captured" procedure="melee" facts="a.type=cavalry b.type=general b.isolated"
           expect="b.destroyed"/>

  <example title="Heavy armour saves on 4: three hits become one" procedure="casualties" ruling="H6 R23"
           facts="a.type=gendarmes a.armour=heavy a.scored=3" dice="4 6 3" expect="a.hits=1"/>
  <example title="Three old hits and five new take two bases; one of two tests fails" procedure="casualties" ruling="H7 H8"
           facts="a.type=pike a.hits=3 a.scored=5" dice="4 3" expect="a.hits=5 a.bases_lost=3"/>
  <example title="Down to one base, the unit goes" procedure="casualties" ruling="R14"
           facts="a.type=cavalry a.bases=2 a.scored=4" expect="a.destroyed"/>
  <example title="Last Man Standing keeps its last base, and passes its test" procedure="casualties" ruling="R14"
           facts="a.type=cavalry a.bases=2 a.last_man a.scored=4" dice="4" expect="a.hits=4 a.bases_lost=1"/>
  <example title="A general nearby turns a 3 into a pass" procedure="morale" ruling="H9"
           facts="a.type=pike a.general_near" dice="3" expect="nothing"/>

  <example title="Shot may not charge the front of horse" ruling="R18" facts="a.type=shot b.type=cavalry" that="not may_charge"/>
  <example title="Halberds may" ruling="R18" facts="a.type=halberd b.type=cavalry" that="may_charge"/>
  <example title="So may ferocious swordsmen, who go 12 × 1½ = 18 cm with an extra die"
           facts="a.type=swordsmen a.ferocious b.type=cavalry" that="may_charge and charge_reach=18 and dice_per_base=1"/>
  <example title="Lights may not charge the front of formed troops" facts="a.type=light_horse b.type=shot" that="not may_charge"/>
  <example title="Anyone may be ferocious at a breach" ruling="R21" facts="a.type=shot b.defence=breach" that="may_be_ferocious"/>
  <example title="A ferocious attack forces a test, failed on 3" procedure="shock"
           facts="a.type=swordsmen a.ferocious b.type=shot" dice="3" expect="b.bases_lost=1"/>
  <example title="With the option, pike on a flank force a test" procedure="shock" ruling="R11"
           facts="flank_shock a.type=pike b.type=shot b.flanked" dice="2" expect="b.bases_lost=1"/>
  <example title="Reiters on a flank do not" procedure="shock" ruling="R11"
           facts="flank_shock a.type=reiters b.type=shot b.flanked" expect="nothing"/>
  <example title="Cavalry go 20 cm; skirmishers 9 cm away run 12 and escape" procedure="evade" ruling="H4"
           facts="a.type=cavalry b.type=skirmishers range=9" expect="a.moves=20 a.falls_short b.evades=12"/>
  <example title="From 8 cm they are caught" procedure="evade" facts="a.type=cavalry b.type=skirmishers range=8"
           that="caught" expect="b.evades=12"/>
  <example title="Cavalry at 20 cm leave gendarmes at 16" procedure="break_off"
           facts="a.type=cavalry b.type=gendarmes first_round=no" expect="a.withdraws=20"/>
  <example title="But not before a round is fought" procedure="break_off" facts="a.type=cavalry b.type=gendarmes" expect="refused"/>
  <example title="Gendarmes cannot leave cavalry" procedure="break_off"
           facts="a.type=gendarmes b.type=cavalry first_round=no" expect="refused"/>
  <example title="Unless the fight is on a flank" procedure="break_off"
           facts="a.type=gendarmes b.type=cavalry b.flanked first_round=no" expect="a.withdraws=16"/>
  <example title="Pike turn on light horse, who leave and lose a die of bases" procedure="break_off" ruling="R10"
           facts="a.type=light_horse b.type=pike b.flanked b.faced first_round=no" dice="2"
           expect="a.withdraws=24 a.bases_lost=2"/>
  <example title="Light horse charged by cavalry leave without that loss" procedure="break_off" ruling="R21"
           facts="a.type=light_horse b.type=cavalry first_round=no" expect="a.withdraws=24"/>

  <example title="An abatis costs a quarter of 8 cm" ruling="R24" facts="a.type=pike a.crossing=abatis" that="allowance=6"/>
  <example title="A wall costs half of 12 cm" ruling="R24" facts="a.type=swordsmen a.crossing=fort_wall" that="allowance=6"/>
  <example title="Cavalry wheeling in a wood: 20 ÷ 2 ÷ 2" ruling="H4" facts="a.type=cavalry a.wheels a.slowed" that="allowance=5"/>
  <example title="Skirmishers wheel freely" facts="a.type=skirmishers a.wheels" that="allowance=12"/>
  <example title="Dragoons who have just mounted have half of 20 cm" facts="a.type=mounted_dragoons a.saddling"
           that="allowance=10"/>
  <example title="Seven pike two wide cover 8 cm by 8, and three gendarmes 12 by 2" ruling="H15"
           facts="a.type=pike a.bases=7 b.type=gendarmes b.bases=3"
           that="unit_width=8 and unit_depth=8 and foe.unit_width=12 and foe.unit_depth=2"/>
  <example title="A square of wood costs foot 4 × 2 cm" ruling="H1" facts="a.type=pike distance=4 b.terrain=wood"
           that="step_cost=8"/>

  <example title="Six muskets at 13 cm are over half range, and need 5" procedure="fire" ruling="H5"
           facts="a.type=shot b.type=pike range=13" dice="4 4 4 5 6 1" expect="b.hits=2"/>
  <example title="Jezzails at 24 cm still need 4" procedure="fire"
           facts="a.type=skirmishers a.weapon=jezzail b.type=pike range=24" dice="4 4 3 1" expect="b.hits=2"/>
  <example title="Flintlocks at a trench: 4 − 1 + 2 = 5" procedure="fire" ruling="R6"
           facts="a.type=shot a.flintlock b.type=shot b.defence=trench range=10" dice="4 4 4 4 5 6" expect="b.hits=2"/>
  <example title="An arquebus falls short of a musket's range" procedure="fire"
           facts="a.type=shot a.weapon=arquebus b.type=pike range=17" expect="refused"/>
  <example title="A caracole fires at full effect: 4" procedure="fire"
           facts="a.type=reiters a.moved a.caracoling b.type=pike range=4" dice="4 4 3 3" expect="b.hits=2"/>
  <example title="Pistols fired in the charge have moved, and need 5" procedure="charging_fire" ruling="R16"
           facts="a.type=reiters a.moved b.type=pike" dice="4 4 5 3" expect="b.hits=1"/>
  <example title="Plug bayonets stop fire" procedure="fire" ruling="R15"
           facts="a.type=shot a.bayonets=fitted b.type=pike range=4" expect="refused"/>
  <example title="No armour saves against a field gun's 3 dice" procedure="fire" ruling="H6"
           facts="a.type=field_gun b.type=gendarmes b.armour=heavy range=24" dice="4 5 1" expect="b.hits=2"/>
  <example title="A battalion's gun adds 1 die at its target" procedure="gun_fire"
           facts="a.type=shot a.gun.type=battalion_gun b.type=pike range=10" dice="4" expect="b.hits=1"/>
  <example title="Skirmishers pick off a lone general" procedure="fire" ruling="H7"
           facts="a.type=skirmishers b.type=general b.isolated range=10" dice="4 1 1 1" expect="b.destroyed"/>
  <example title="Formed shot may not try" procedure="fire" facts="a.type=shot b.type=general b.isolated range=10"
           expect="refused"/>

  <example title="A siege gun does not fire at troops" procedure="fire" facts="a.type=siege_gun b.type=pike range=10"
           expect="refused"/>
  <example title="Two sixes take 2 from a wall's 6" procedure="bombard" ruling="H10"
           facts="a.type=siege_gun b.defence=fort_wall range=40" dice="6 5 6" expect="b.battered=2"/>
  <example title="The last point goes: 12 dice at those inside, hitting on 4, with no saves" procedure="bombard"
           facts="a.type=siege_gun b.defence=embankment b.strength=1 range=40 b.occupants.type=pike b.occupants.armour=heavy"
           dice="6 1 1  4 5 6 3 3 3 3 3 3 3 3 3" expect="b.battered=1 b.breached b.occupants.hits=3"/>
  <example title="A mine fails on 1" procedure="mine" ruling="R13" facts="b.defence=fort_wall" dice="1" expect="b.fizzles"/>
  <example title="It waits a turn on 2" procedure="mine" ruling="R13" facts="b.defence=fort_wall" dice="2" expect="b.smoulders"/>
  <example title="It goes up at once on 5" procedure="mine" facts="b.defence=fort_wall" dice="5" expect="b.breached"/>
  <example title="A petard fails on 2" procedure="petard" facts="b.defence=fort_wall" dice="2" expect="nothing"/>
  <example title="And breaches on 3" procedure="petard" facts="b.defence=fort_wall" dice="3" expect="b.breached"/>
  <example title="Six bases left of eight, and four lost with their unit: 6 of 12 kept" ruling="H11"
           facts="a.army.1.bases=6 a.army.1.fallen=2 a.army.2.bases=1 a.army.2.fallen=3 a.army.2.gone" that="bases_kept=500"/>
</rules>
