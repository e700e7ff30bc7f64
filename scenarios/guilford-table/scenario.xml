<?xml version="1.0" encoding="UTF-8"?>
<scenario format="2" rules="musket-hex" title="Guilford Courthouse" date="15 March 1781" turns="30" first="british"
          scale="A unit is 80 to 780 men or a section of guns; a turn is one side's bound">
  <situation>
    Cornwallis has burned his baggage and chased Greene across North Carolina without catching him. Now Greene,
    reinforced to more than twice the British strength, has turned and offers battle on ground of his own choosing, a
    short march from the British camp.

    The road to the courthouse crosses a creek, passes between muddy fields and climbs into thick woods. The Americans
    wait astride it in three lines, the first behind a rail fence at the far side of the fields. It is half past one on
    a cold, bright afternoon.
  </situation>
  <umpire>
    Play on a cloth of 20 hexes by 14. The British front line starts in the fields, 3 hexes from the fence, which counts
    as a hedge. Note a unit's terrain when it enters or leaves the woods, and who has a headquarters at hand. An
    objective passes to a side that has it to itself.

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

  <table width="20" depth="14">
    <area look="wood" name="Woods" x="7" y="0" width="7" depth="14" shape="box"/>
    <area look="wood" x="2" y="0" width="5" depth="3" shape="box"/>
    <area look="wood" x="2" y="11" width="5" depth="3" shape="box"/>
    <area look="field" name="Fields" x="3" y="3" width="4" depth="8" shape="box"/>
    <area look="hill" name="Courthouse Hill" x="15" y="2" width="5" depth="8"/>
    <area look="town" name="Courthouse" x="18" y="5" width="1" depth="1" shape="box"/>
    <line look="stream" name="Creek" points="1,0 2,5 1,9 2,14"/>
    <line look="hedge" name="Fence" points="7,3 7,11"/>
    <line look="road" name="Great Road" points="0,7 9,7 15,7 20,6"/>
    <area side="british" name="British" x="0" y="2" width="5" depth="10" shape="box"/>
    <area side="american" name="Americans" x="7" y="1" width="12" depth="12" shape="box"/>
    <troops units="b4 b5" at="4.5,2.3"/>
    <troops units="b3 b2 b12 b7 b8" at="4.5,7"/>
    <troops units="b1" at="3.6,5.5"/>
    <troops units="b0 b6 b9" at="3.6,8"/>
    <troops units="b10 b11" at="2.3,7"/>
    <troops units="b13" at="0.6,7"/>
    <troops units="a3 a5" at="7.5,2.7"/>
    <troops units="a7" at="8.4,2.7"/>
    <troops units="a2 a8 a1" at="7.5,7"/>
    <troops units="a4" at="7.5,12"/>
    <troops units="a6" at="8.4,12"/>
    <troops units="a10" at="11,8.3"/>
    <troops units="a9" at="11,5.7"/>
    <troops units="a13 a12 a14 a11" at="16,5.5"/>
    <troops units="a0" at="17,4"/>
  </table>
  <place id="fence" name="The Fence"/>
  <place id="courthouse" name="Courthouse"/>
  <objective place="fence" holder="american"/>
  <objective place="courthouse" points="2" holder="american"/>

  <side id="british" name="British" chief="b0" home="west" colour="#b3282d">
    <briefing>
      You have 1,900 hungry men, the best in America, and no others within 200 miles. At last the rebels are standing.
      You know that there are militia at the fence and riflemen on both flanks; a second line waits in the woods
      behind, and the Continentals beyond that.

      Do not stop to trade volleys. Shake them with one and go in with the bayonet, keeping a general beside the
      battalions that lead. A unit that is Shaken cannot charge, so draw it out of the line to rally and pass the Guards
      through.
    </briefing>
    <aims>
      Break the rebel army, by leaving seven of its fourteen fighting units Panicked or destroyed. Failing that, hold
      the courthouse (2 points) when time runs out; the fence is worth 1.
    </aims>
    <unit id="b0" name="Cornwallis" type="hq" where="on the road"/>
    <group name="Left wing">
      <unit id="b1" name="Webster" type="hq" where="behind the 23rd and 33rd"/>
      <unit id="b2" name="23rd Fusiliers" type="infantry" grade="veteran" where="fields, north of the road"/>
      <unit id="b3" name="33rd Foot" type="infantry" grade="veteran" where="fields, left of the 23rd"/>
      <unit id="b4" name="Jägers" type="light" grade="veteran" terrain="wood" where="northern flank"/>
      <unit id="b5" name="Guards Light Infantry" type="light" grade="elite" terrain="wood" where="northern flank"/>
    </group>
    <group name="Right wing">
      <unit id="b6" name="Leslie" type="hq" where="behind the 71st"/>
      <unit id="b7" name="2/71st Highlanders" type="infantry" grade="veteran" where="fields, south of the road"/>
      <unit id="b8" name="Regiment von Bose" type="infantry" grade="veteran" where="fields, right of the 71st"/>
      <unit id="b9" name="1st Guards" type="infantry" grade="elite" where="behind the right wing"/>
    </group>
    <group name="Reserve">
      <unit id="b10" name="2nd Guards" type="infantry" grade="elite" formation="column" where="at the creek"/>
      <unit id="b11" name="Guards Grenadiers" type="infantry" grade="elite" formation="column" where="at the creek"/>
      <unit id="b12" name="McLeod's Guns" type="artillery" grade="veteran" where="on the road"/>
      <unit id="b13" name="Tarleton's Legion" type="cavalry" where="on the road, in rear"/>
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
      Break the British, by leaving six of their eleven fighting units Panicked or destroyed. Failing that, hold the
      courthouse (2 points) when time runs out; the fence is worth 1.
    </aims>
    <unit id="a0" name="Greene" type="hq" where="with the third line"/>
    <group name="First line">
      <unit id="a1" name="Eaton's Militia" type="infantry" grade="militia" where="behind the fence, north of the road"/>
      <unit id="a2" name="Butler's Militia" type="infantry" grade="militia" where="behind the fence, south of the road"/>
      <unit id="a3" name="Lynch's Riflemen" type="light" terrain="wood" where="northern flank"/>
      <unit id="a4" name="Campbell's Riflemen" type="light" terrain="wood" where="southern flank"/>
      <unit id="a5" name="Kirkwood's Delawares" type="light" grade="veteran" terrain="wood" where="northern flank"/>
      <unit id="a6" name="Lee's Legion" type="cavalry" grade="veteran" where="southern flank"/>
      <unit id="a7" name="Washington's Dragoons" type="cavalry" grade="veteran" where="northern flank"/>
      <unit id="a8" name="Forward Guns" type="artillery" where="on the road, at the fence"/>
    </group>
    <group name="Second line">
      <unit id="a9" name="Lawson's Virginians" type="infantry" grade="militia" terrain="wood" where="north of the road"/>
      <unit id="a10" name="Stevens's Virginians" type="infantry" grade="militia" terrain="wood" where="south of the road"/>
    </group>
    <group name="Third line">
      <unit id="a11" name="Huger's Continentals" type="infantry" where="courthouse hill"/>
      <unit id="a12" name="1st Maryland" type="infantry" grade="veteran" where="courthouse hill"/>
      <unit id="a13" name="2nd Maryland" type="infantry" where="courthouse hill"/>
      <unit id="a14" name="Reserve Guns" type="artillery" where="courthouse hill"/>
    </group>
  </side>
</scenario>
