<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" rules="musket-hex" title="Guilford Courthouse" date="15 March 1781" turns="48" first="british"
          fog="yes" scale="A hex is about 100 yards; a turn is one side's bound">
  <situation>
    Cornwallis has burned his baggage and chased Greene across North Carolina without catching him. Now Greene,
    reinforced to more than twice the British strength, has turned and offers battle on ground of his own choosing, a
    short march from the British camp.

    The road to the courthouse crosses a creek, passes between muddy fields and climbs into thick woods. The Americans
    wait astride it in three lines, the first behind a rail fence at the far side of the fields. It is half past one on
    a cold, bright afternoon.
  </situation>
  <umpire>
    Each side sees only what its units see. The woods hide the second line, but the third shows over the trees on its
    hill. An enemy is only a body of foot or horse until he is within 2 hexes, and troops in a wood are unseen until they
    fire or are reached. An ambush should hold its fire.

    The rail fence counts as a hedge. Tarleton, who has been skirmishing since dawn, comes up the road in turn 5.

    On the day, the first line ran after a volley or two, the second fought hard, and the third nearly broke the Guards
    before Greene drew off. Cornwallis held the field and lost over a quarter of his army.
  </umpire>
  <sources>
    https://miniawi.blogspot.com/2011/03/americans-at-guilford-courthouse.html

    https://military.wikia.org/wiki/Guilford_Court_House_order_of_battle

    https://www.myrevolutionarywar.com/battles/810315-guilford-courthouse/

    https://allthingsliberty.com/2017/05/many-troops-cornwallis-actually-bring-battle-guilford/

    Greene had about 4,400 men and Cornwallis 1,900 to 2,170. No strengths of British units were found. The size of
    those units, all grades and all distances are estimates made for the game. Lee's foot are counted with his horse.
  </sources>

  <map>
    <key letter="." terrain="open"/>
    <key letter="f" terrain="field"/>
    <key letter="w" terrain="wood"/>
    <key letter="d" terrain="difficult" label="Ravine"/>
    <key letter="1" height="1" label="Hill"/>
    <key letter="=" road="yes"/>
    <key letter="+" road="yes" height="1"/>
    <key letter="h" terrain="town"/>
    <key letter="T" terrain="town" height="1"/>
    <rows>
      w w w w w w w w w w w 1 1 1 1 . . . . .
       w w w w w w w w w . . 1 1 1 1 . . . . .
      w w w w w w d d w w . . 1 1 1 1 . . . .
       w w w w w w w w w w . . 1 1 T + = = = =
      w . . w f f . w w w w . . + + + 1 . . .
       . . . h f f . w w w = = = 1 1 1 1 . . .
      . . . . f f f . = = = w . . 1 1 1 1 . .
       . . . . f = = = w w w w . . 1 1 1 w . .
      . . . = = = f f . w w w d w w w w w w w
       = = = . . f f f . w w w d w w w w w w w
      . . . . . . f f f . d d w d w w w w w w
       . . . . . . f w w w w w w w w w w w w w
      . . . . . . . w w w w w w w w w w w w w
       . . . . . w w w w w w w w w w w w w w w
    </rows>
    <edge crossing="stream"
          between="A7/B7 A7/A6 A8/B8 A8/B7 B9/C9 B9/B8 B10/C9 B10/C10 C11/D11 C11/C10 C12/D12 C12/D11 D13/E13 D13/D12
                   D14/E14 D14/E13"/>
    <edge crossing="hedge"
          between="F5/G5 F5/F4 F6/G6 F6/G5 G7/H7 G7/G6 G8/H7 H9/I9 H9/H8 H10/I10 H10/I9 I11/J11 I11/I10"/>
  </map>
  <place id="hoskins" name="Hoskins's Farm" at="D6"/>
  <place id="fence" name="The Fence" at="H7 H8 I9"/>
  <place id="courthouse" name="Courthouse" at="O4 P5"/>
  <objective place="fence" holder="american"/>
  <objective place="courthouse" points="2" holder="american"/>

  <side id="british" name="British" chief="b0" home="west" colour="#b3282d">
    <briefing>
      You have 1,900 hungry men, the best in America, and no others within 200 miles. At last the rebels are standing.
      You know that there are militia at the fence and riflemen on both flanks; what lies in the woods behind, your
      guides cannot say.

      Do not stop to trade volleys. Shake them with one and go in with the bayonet, keeping a general beside the
      battalions that lead. A unit that is Shaken cannot charge, so draw it out of the line to rally and pass the Guards
      through.
    </briefing>
    <aims>
      Break the rebel army, by leaving half of its fighting units Panicked or destroyed. Failing that, hold
      the courthouse (2 points) when time runs out; the fence is worth 1.
    </aims>
    <unit id="b0" name="Cornwallis" type="hq" at="D9" facing="northeast"/>
    <group name="Left wing">
      <unit id="b1" name="Webster" type="hq" at="C7" facing="northeast"/>
      <unit id="b2" name="23rd Fusiliers" type="infantry" grade="veteran" at="D8" facing="northeast"/>
      <unit id="b3" name="33rd Foot" type="infantry" grade="veteran" at="D7" facing="northeast"/>
      <unit id="b4" name="Jägers" type="light" grade="veteran" at="C5" facing="northeast"/>
      <unit id="b5" name="Guards Light Infantry" type="light" grade="elite" at="C6" facing="northeast"/>
    </group>
    <group name="Right wing">
      <unit id="b6" name="Leslie" type="hq" at="E11" facing="northeast"/>
      <unit id="b7" name="2/71st Highlanders" type="infantry" grade="veteran" at="E10" facing="northeast"/>
      <unit id="b8" name="Regiment von Bose" type="infantry" grade="veteran" at="F11" facing="northeast"/>
      <unit id="b9" name="1st Guards" type="infantry" grade="elite" at="E12" facing="northeast"/>
    </group>
    <group name="Reserve">
      <unit id="b10" name="2nd Guards" type="infantry" grade="elite" formation="column" at="C9" facing="northeast"/>
      <unit id="b11" name="Guards Grenadiers" type="infantry" grade="elite" formation="column" at="C10" facing="northeast"/>
      <unit id="b12" name="McLeod's Guns" type="artillery" grade="veteran" at="E9" facing="northeast"/>
      <unit id="b13" name="Tarleton's Legion" type="cavalry" at="A10" facing="northeast" arrives="5"/>
    </group>
  </side>

  <side id="american" name="Americans" chief="a0" home="east" colour="#2b4c9b">
    <briefing>
      You can afford to lose this field, and Cornwallis cannot afford to win it dearly. Ask the Carolina militia for two
      volleys from the fence, and the Virginians for what they can do among the trees. The Continentals on the
      courthouse hill are the only regular army in the South, and must not be thrown away.

      Let the riflemen and horse hang on his flanks. Militia far from you will be slow to move and slower to rally, and
      every unit that is running counts towards the breaking of your army.
    </briefing>
    <aims>
      Break the British, by leaving half of their fighting units Panicked or destroyed. Failing that, hold the
      courthouse (2 points) when time runs out; the fence is worth 1.
    </aims>
    <unit id="a0" name="Greene" type="hq" at="O5" facing="southwest"/>
    <group name="First line">
      <unit id="a1" name="Eaton's Militia" type="infantry" grade="militia" at="H7" facing="southwest"/>
      <unit id="a2" name="Butler's Militia" type="infantry" grade="militia" at="I9" facing="southwest"/>
      <unit id="a3" name="Lynch's Riflemen" type="light" at="F4" facing="southwest"/>
      <unit id="a4" name="Campbell's Riflemen" type="light" at="J12" facing="southwest"/>
      <unit id="a5" name="Kirkwood's Delawares" type="light" grade="veteran" at="G5" facing="southwest"/>
      <unit id="a6" name="Lee's Legion" type="cavalry" grade="veteran" at="K11" facing="southwest"/>
      <unit id="a7" name="Washington's Dragoons" type="cavalry" grade="veteran" at="G3" facing="southwest"/>
      <unit id="a8" name="Forward Guns" type="artillery" at="H8" facing="southwest"/>
    </group>
    <group name="Second line">
      <unit id="a9" name="Lawson's Virginians" type="infantry" grade="militia" at="J6" facing="southwest"/>
      <unit id="a10" name="Stevens's Virginians" type="infantry" grade="militia" at="K8" facing="southwest"/>
    </group>
    <group name="Third line">
      <unit id="a11" name="Huger's Continentals" type="infantry" at="L2" facing="southwest"/>
      <unit id="a12" name="1st Maryland" type="infantry" grade="veteran" at="M4" facing="southwest"/>
      <unit id="a13" name="2nd Maryland" type="infantry" at="N6" facing="southwest"/>
      <unit id="a14" name="Reserve Guns" type="artillery" at="M3" facing="southwest"/>
    </group>
  </side>
</scenario>
