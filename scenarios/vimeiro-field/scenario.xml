<?xml version="1.0" encoding="UTF-8"?>
<scenario format="2" rules="dbn" title="Vimeiro" date="21 August 1808" year="1808" turns="40" first="french"
          scale="A unit is 700 to 2,300 men or a battery; a turn is one side's bound">
  <situation>
    Three weeks after landing in Portugal, Sir Arthur Wellesley has halted at Vimeiro to cover the beach where his
    reinforcements are coming ashore. Junot, who holds Lisbon with too few men, has marched through the night from
    Torres Vedras to drive him into the sea before they can join.

    The British stand on a flat-topped hill in front of the village and on the long ridge that runs north-east behind
    it. Vineyards and scrub cover the foot of the hill, and a ravine guards the ridge. It is nine in the morning, and
    the French are deploying from the pine woods.
  </situation>
  <umpire>
    The field is drawn smaller than life, so that both attacks fit on one table. The Maceira can be crossed only at the
    bridge. Kellermann's grenadiers stand ready in column. Brennier, who lost his way, comes on at the eastern edge in
    turn 7, and Hill's brigade leaves the Western Ridge in turn 10. The two objectives count only if neither army
    has broken by the last turn.

    On the day, the columns were shot to pieces on the hill one after another, and the two flanking brigades were beaten
    separately. The day cost Junot 13 guns and some 2,000 men, against 700 for the allies.
  </umpire>
  <sources>
    Charles Oman, A History of the Peninsular War, volume 1:
    https://bitlit.ru/page/en/charles-oman/a-history-of-the-peninsular-war-vol-1-1807-1809/189 (the British; page 188
    has the French and page 58 the position). Also https://wikisum.wiki/wiki/Battle_of_Vimeiro

    The British had 16,778 men and about 2,000 Portuguese. The French returns date from before the campaign, and
    Junot's strength on the day is put anywhere between 9,200 and 14,000. The grouping of battalions into units, their grades, the massed
    voltigeurs and all distances are estimates made for the game. The brigades of Bowes and Crawfurd, which hardly
    fought, are left out.
  </sources>

  <table open="yes" width="2400" depth="2000" base="40mm">
    <area height="1"
          points="1130,420 1190,250 1380,150 1640,90 1900,30 2000,0 2400,0 2400,330 2250,420 2020,500 1780,530 1560,600
                  1330,610 1180,550"/>
    <area id="east_ridge" name="Eastern Ridge" height="2"
          points="1270,400 1330,290 1520,220 1780,160 2040,90 2240,80 2310,170 2220,280 2010,380 1780,450 1560,490
                  1360,490"/>
    <area height="1" points="110,700 170,560 280,510 380,580 430,760 420,980 370,1130 260,1170 160,1090 110,900"/>
    <area id="west_ridge" name="Western Ridge" height="2"
          points="170,740 220,640 300,620 350,720 360,930 310,1060 230,1040 180,900"/>
    <area height="1"
          points="570,1120 620,970 760,890 980,860 1220,880 1390,960 1460,1110 1430,1260 1290,1340 1050,1360 800,1350
                  630,1270"/>
    <area id="hill" name="Vimeiro Hill" height="2"
          points="670,1130 710,1020 830,970 1030,950 1230,970 1350,1040 1375,1160 1330,1245 1050,1260 720,1245"/>
    <area height="1" points="1830,1370 1890,1260 2020,1210 2150,1260 2200,1370 2130,1470 1990,1500 1880,1460"/>
    <area name="Vineyards" terrain="rough"
          points="1570,1090 1640,1010 1760,1020 1820,1120 1790,1240 1680,1270 1580,1220"/>
    <area terrain="rough" points="560,1430 620,1380 740,1400 780,1470 700,1520 590,1500"/>
    <area name="Ravine" terrain="rough"
          points="1370,760 1480,700 1680,680 1860,610 2080,570 2260,500 2300,560 2130,660 1900,720 1720,790 1480,830"/>
    <area terrain="wood" points="2130,850 2200,760 2310,740 2400,780 2400,980 2310,1030 2190,970"/>
    <area terrain="wood" points="500,1760 570,1650 690,1620 780,1700 770,1830 680,1920 560,1880"/>
    <area name="Pines" terrain="wood" points="1830,1740 1900,1640 2040,1620 2170,1690 2190,1800 2090,1890 1940,1880"/>
    <area id="vimeiro" name="Vimeiro" terrain="town" points="770,510 980,480 1050,560 1050,790 860,810 760,720"/>
    <area id="ventosa" name="Ventosa" terrain="town" points="1990,170 2120,150 2140,260 2010,280"/>
    <area terrain="water"
          points="0,0 150,0 120,130 80,300 55,520 70,800 50,1100 95,1350 110,1500 60,1720 45,2000 0,2000"/>
    <line name="Maceira" terrain="water" width="60"
          points="340,2000 370,1750 440,1540 490,1300 500,1050 520,780 490,540 380,350 230,240 70,210"/>
    <line road="yes" width="40"
          points="1880,2000 1700,1800 1540,1580 1510,1330 1520,1060 1400,880 1180,770 940,720 930,480 980,240 960,0"/>
    <line road="yes" width="40" points="940,720 720,770 600,780 440,780 380,790"/>
    <line name="The bridge" terrain="bridge" road="yes" width="60" points="575,780 460,780"/>
  </table>
  <objective place="hill" holder="british"/>
  <objective place="vimeiro" holder="british"/>
  <rules>
    <victory loses="(3 * losses >= count(army) or any(army, it.gone and it.chief)) and losses > foe.losses"
             score="objectives - losses">
      An army breaks once its chief or one unit in three is gone, provided that the enemy's losses are lighter. When time
      runs out, each objective held cancels one loss, and the smaller loss wins.
    </victory>
  </rules>

  <side id="french" name="French" chief="f0" home="south" colour="#2b4c9b">
    <briefing>
      Lisbon will rise behind you if you stay away long, and every tide brings the English more men. You must win today.
      They have next to no cavalry, and their line on the hill looks thin, though it has supports behind the crest.

      Go in with columns: two battalions in file strike far harder than one, but they are lost together if the attack is
      crushed. Keep a friend alongside each. Solignac and Brennier are marching round the enemy's left, where your
      orders will be slow to reach them.
    </briefing>
    <aims>
      Break the allied army: destroy five of its units, or take Wellesley. Failing that, take the hill and the village.
    </aims>
    <unit id="f0" name="Junot" type="GEN" nation="french" at="1100,1900"/>
    <group name="Thomières">
      <unit id="f1" name="1/86th Line" type="Ms" nation="french" at="1260,1770"/>
      <unit id="f2" name="2/86th Line" type="Ms" nation="french" at="1260,1850"/>
    </group>
    <group name="Charlot">
      <unit id="f3" name="32nd Line" type="Ms" nation="french" at="940,1770"/>
      <unit id="f4" name="82nd Line" type="Ms" nation="french" at="780,1770"/>
      <unit id="f5" name="Voltigeurs" type="LI" nation="french" at="1100,1770"/>
    </group>
    <group name="Kellermann">
      <unit id="f6" name="1st Grenadiers" type="Ms" grade="elite" nation="french" rear="f7"
            at="1620,1830" facing="350"/>
      <unit id="f7" name="2nd Grenadiers" type="Ms" grade="elite" nation="french" at="1634,1909" facing="350"/>
    </group>
    <group name="Solignac">
      <unit id="f8" name="58th Line" type="Ms" nation="french" at="2110,1560"/>
      <unit id="f9" name="12th and 15th Léger" type="Ms" nation="french" at="2270,1560"/>
    </group>
    <group name="Brennier">
      <unit id="f10" name="70th Line" type="Ms" nation="french" arrives="7" at="2350,440" facing="west"/>
      <unit id="f11" name="2nd and 4th Léger" type="LI" nation="french" arrives="7" at="2350,280" facing="west"/>
    </group>
    <group name="Margaron and the guns">
      <unit id="f12" name="Provisional Dragoons" type="HC" nation="french" at="1900,1500"/>
      <unit id="f13" name="Chasseurs" type="LC" nation="french" at="620,1570"/>
      <unit id="f14" name="Foot Battery" type="FA" nation="french" at="1420,1810"/>
    </group>
  </side>

  <side id="british" name="British" chief="b0" home="north" colour="#b3282d">
    <briefing>
      You expected Junot from the south, on your right; the dust says that he is making for your centre and left. Fane
      and Anstruther must hold the hill while the other brigades cross to the eastern ridge.

      Your lines shoot as well as his columns, and the slope is yours, so make him come to you under fire. Draw the
      riflemen off before formed troops reach them, and keep them among the vines when his dragoons are near. You have
      one weak regiment of horse: do not spend it early.
    </briefing>
    <aims>
      Stand your ground: destroy five French units, or take Junot. Failing that, keep the hill and the village.
    </aims>
    <unit id="b0" name="Wellesley" type="GEN" at="1100,1020"/>
    <group name="Fane">
      <unit id="b1" name="50th Foot" type="Ms" at="1100,1200"/>
      <unit id="b2" name="60th and 95th Rifles" type="Jg" grade="elite" at="1420,1200"/>
      <unit id="b3" name="Hill Battery" type="FA" at="1260,1160"/>
    </group>
    <group name="Anstruther">
      <unit id="b4" name="9th and 97th Foot" type="Ms" at="940,1200"/>
      <unit id="b5" name="52nd Light Infantry" type="LI" grade="elite" at="780,1200"/>
      <unit id="b6" name="43rd Light Infantry" type="LI" grade="elite" at="940,740"/>
    </group>
    <group name="Acland">
      <unit id="b7" name="2nd and 20th Foot" type="Ms" at="1260,930"/>
    </group>
    <group name="Ferguson">
      <unit id="b8" name="36th and 40th Foot" type="Ms" at="1620,430"/>
      <unit id="b9" name="71st Highlanders" type="Ms" grade="elite" at="1795,405" facing="165"/>
    </group>
    <group name="Nightingale">
      <unit id="b10" name="29th and 82nd Foot" type="Ms" at="1460,430"/>
    </group>
    <group name="Reserves">
      <unit id="b11" name="20th Light Dragoons" type="LC" at="1200,720"/>
      <unit id="b12" name="Trant's Portuguese" type="Ms" grade="militia" at="1760,240" facing="165"/>
      <unit id="b13" name="Hill's Brigade" type="Ms" arrives="10" at="380,790" facing="east"/>
    </group>
  </side>
</scenario>
