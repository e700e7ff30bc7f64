<?xml version="1.0" encoding="UTF-8"?>
<scenario format="2" rules="ecw" title="Edgehill" date="23 October 1642" turns="12"
          scale="A unit is a brigade of foot or a regiment or two of horse">
  <situation>
    The King is marching on London, and the Earl of Essex has been hurrying to get in front of him. Last night the two armies
    stumbled on each other's billets, and Essex found that he had lost the race: the Royalists hold the Edgehill ridge, across
    his road home.

    Essex would not attack that slope, so the King has come down it. Now, early in the afternoon, the armies face each other on
    the plain between Radway and Kineton, foot in the centre and horse on the wings. Hardly a man on either side has seen a
    battle, and most believe that this one will end the war.
  </situation>
  <sources>
    Royalist order of battle: https://bcw-project.org/military/english-civil-war/edgehill-campaign/order-of-battle

    Parliament's: https://en.m.wikisource.org/wiki/Page:Englishhistorica36londuoft.djvu/41 and
    https://britishbattles.com/english-civil-war/the-battle-of-edgehill

    The King had about 10,000 foot, 2,500 to 2,800 horse, 800 to 1,000 dragoons and 20 guns. Essex had about 15,000 men, a good
    part of them too far off to fight. No regimental strengths were found: every grade, pike ratio and commander's rating here
    is an estimate, and the ground is simplified.
  </sources>
  <umpire>
    The Royalists have three players: the King, with the foot and guns; Rupert on the right; and Wilmot on the left. They should
    confer only by message.

    The thickets are difficult terrain, and the hedges give informal cover to whoever lines them. Horse that charge
    Ramsay on his rise fight uphill. Hampden's brigade is on the road and should not be mentioned to the Royalists.
  </umpire>

  <table open="yes" width="180" depth="120">
    <area height="1"
          points="0,120 0,112 14,107 34,104 56,105 78,106 98,101 114,95 130,96 148,100 166,99 180,102 180,120"/>
    <area id="edgehill" name="Edgehill" height="2"
          points="6,120 16,114 38,111 62,113 86,113 106,109 126,106 148,108 168,108 180,111 180,120"/>
    <area id="rise" name="The rise" height="1"
          points="124,36 128,28 138,23 151,23 161,28 164,37 160,44 148,47 134,46 126,42"/>
    <area id="thickets" name="Thickets" terrain="rough" points="0,36 7,33 15,37 19,46 17,55 20,63 15,71 7,73 0,69"/>
    <area terrain="wood" points="0,10 8,7 17,10 20,17 15,24 6,26 0,23"/>
    <area terrain="wood" points="160,120 158,114 164,110 173,111 180,114 180,120"/>
    <area terrain="field" points="44,2 72,1 73,12 46,14"/>
    <area terrain="field" points="164,5 179,4 179,22 167,21"/>
    <area terrain="field" points="38,96 62,95 63,103 39,103"/>
    <area id="kineton" name="Kineton" terrain="buildings" points="78,0 102,0 103,8 93,11 79,10"/>
    <area id="radway" name="Radway" terrain="buildings" points="67,97 85,95 88,103 78,106 66,105"/>
    <line road="yes" width="3" points="90,0 91,12 99,26 106,44 111,62 118,80 126,98 128,108 134,120"/>
    <line road="yes" width="3" points="77,101 96,99 112,92 121,87"/>
    <line id="hedges" name="The hedges" boundary="hedge" points="163,47 171,47.5 180,47"/>
    <line boundary="hedge" points="164,5 167,21 180,22"/>
    <line boundary="hedge" points="44,2 46,14 73,12"/>
  </table>
  <objective place="kineton" points="6" holder="parliament"/>
  <objective place="radway" points="6" holder="royalist"/>

  <side id="royalist" name="Royalists" chief="king" home="south" colour="#1f4e9c">
    <briefing>
      You are the King, with the Earl of Forth at your elbow. Your horse are the best in England and know it. Your foot were
      raised this summer and are short of muskets, so they will lose a long exchange of fire and may well win a push of pike.

      Essex's army is still coming up, and will be stronger tomorrow. Bring on the fight today, and hope that your nephew
      remembers to come back.
    </briefing>
    <aims>Break Essex's army and open the road to London. Kineton, with his baggage, is worth 6 MP; so is keeping Radway.</aims>
    <unit id="king" name="King Charles" type="commander" ability="average" at="88,92"/>
    <group name="Foot, under Sir Jacob Astley">
      <unit id="r1" name="Gerard's brigade" type="p1m1" at="106,76"/>
      <unit id="r2" name="Fielding's brigade" type="p1m1" at="88,76"/>
      <unit id="r3" name="Wentworth's brigade" type="p2m1" grade="raw" at="70,76"/>
      <unit id="r4" name="Belasyse's brigade" type="p1m1" grade="raw" at="97,85"/>
      <unit id="r5" name="Sir Nicholas Byron's brigade" type="p1m1" note="Has the Royal Standard." grade="raw"
            at="79,85"/>
    </group>
    <unit id="r6" name="Heydon's guns" type="heavy_gun" at="116,99" facing="350"/>
    <command id="rupert" name="Prince Rupert's wing" leader="prince" player="yes">
      <briefing>
        You have the right wing, and have told your men to hold their pistols and ride home with the sword. Ramsay waits on a
        rise with musketeers in the hedge beside him, and means to receive you standing. Let Usher's dragoons keep the hedge
        busy. Beating Ramsay is the easy half of your task: the battle will be decided among the foot, if you can get there.
      </briefing>
      <unit id="prince" name="Prince Rupert" type="commander" ability="good" at="141,83"/>
      <unit id="r7" name="Rupert's and the Lifeguard" type="gallopers" grade="veteran" at="148,76"/>
      <unit id="r8" name="Prince of Wales's and Maurice's" type="gallopers" at="134,76"/>
      <unit id="r9" name="Sir John Byron's horse" type="gallopers" grade="raw" at="141,90"/>
      <unit id="r10" name="Usher's dragoons" type="foot_dragoons" at="170,74"/>
    </command>
    <command id="wilmot" name="Lord Wilmot's wing" leader="lord" player="yes">
      <briefing>
        You have the left wing, on worse ground than Rupert's: thickets crowd your outer flank. Two regiments of horse stand
        opposite you, with a third behind them. Think what Balfour may do before you leave the King's foot
        uncovered.
      </briefing>
      <unit id="lord" name="Lord Wilmot" type="commander" ability="average" at="41,83"/>
      <unit id="r11" name="Wilmot's horse" type="gallopers" at="48,76"/>
      <unit id="r12" name="Grandison's and Carnarvon's" type="gallopers" grade="raw" at="34,76"/>
      <unit id="r13" name="Aston's dragoons" type="mounted_dragoons" at="19,79"/>
    </command>
  </side>

  <side id="parliament" name="Parliament" chief="essex" home="north" colour="#c8641e">
    <briefing>
      You are the Earl of Essex. Your foot are better armed than the King's, with two muskets to each pike, and every turn that
      he spends walking towards them is a turn in your favour. Your horse are another matter. Ramsay's troopers will not stand
      long against Rupert, so tell the nearest foot what to do when they go.

      Balfour's armoured horse are on your right, with Stapleton's behind them. If the Cavaliers chase off the field, these will
      be the only horse left on it. Hampden is marching to join you, and should reach Kineton on turn 6.
    </briefing>
    <aims>Keep your army in being, and break the King's if you can. Keeping Kineton is worth 6 MP; so is taking Radway.</aims>
    <unit id="essex" name="Earl of Essex" type="commander" ability="average" at="88,33"/>
    <group name="Foot">
      <unit id="p1" name="Meldrum's brigade" type="p1m2" grade="veteran" at="73,42"/>
      <unit id="p2" name="Charles Essex's brigade" type="p1m2" grade="raw" at="97,42"/>
      <unit id="p3" name="Ballard's brigade" type="p1m2" grade="veteran" at="115,42"/>
      <unit id="p4" name="The Lord General's foot" type="p1m1" grade="veteran" at="106,33"/>
      <unit id="p5" name="Hampden's brigade" type="p1m2" formation="march_column" arrives="6" at="90,7"/>
    </group>
    <unit id="p6" name="The train" type="medium_gun" at="85,42"/>
    <command id="left_wing" name="Ramsay's wing" leader="ramsay">
      <unit id="ramsay" name="Sir James Ramsay" type="commander" ability="poor" at="144,33"/>
      <unit id="p7" name="Ramsay's first line" type="trotters" at="151,40"/>
      <unit id="p8" name="Ramsay's second line" type="trotters" grade="raw" at="137,40"/>
      <unit id="p9" name="Commanded musketeers" type="musket_only" at="171,44"/>
    </command>
    <command id="right_wing" name="Balfour's wing" leader="balfour">
      <unit id="balfour" name="Sir William Balfour" type="commander" ability="good" at="47,33"/>
      <unit id="p10" name="Lord Feilding's horse" type="trotters" at="38,42"/>
      <unit id="p11" name="Balfour's horse" type="cuirassiers" grade="veteran" at="54,42"/>
      <unit id="p12" name="Stapleton's horse" type="cuirassiers" grade="veteran" at="62,24"/>
    </command>
  </side>
</scenario>
