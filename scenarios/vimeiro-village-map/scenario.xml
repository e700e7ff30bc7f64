<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" rules="napoleonic-grid" title="Vimeiro: the hill and the village" date="21 August 1808" turns="16"
          scale="A figure is about 30 men, and a space about 100 yards.">
  <situation>
    Wellesley's army is covering the beach at Maceira Bay, where its reinforcements are landing. Most of it stands on two ridges.
    In the gap between them lies Vimeiro, with the baggage, and in front of the village is a low, flat-topped hill among
    vineyards, held by the brigades of Fane and Anstruther.

    Junot has marched all night to attack. He has sent two brigades off to the north, and with the rest he means to go straight
    over the hill.
  </situation>
  <sources>
    Oman, A History of the Peninsular War, volume 1: British strengths at
    https://bitlit.ru/page/en/charles-oman/a-history-of-the-peninsular-war-vol-1-1807-1809/189 , French at page 188 and the
    ground at page 58. Also https://wikisum.wiki/wiki/Battle_of_Vimeiro

    British battalions follow the returns. The French returns date from before the campaign, and count grenadiers who were
    later drawn off, so those figures are estimates. So are all grades and calibres, and the map is a sketch of the ground.
  </sources>
  <umpire>
    On the day the French came on in three separate attacks, and each was shot to a halt and charged. The last, by Kellermann's
    grenadiers, got into the edge of the village, where Acland took it in flank. The French do better if they bring up their
    guns and go in together.
  </umpire>

  <map>
    <key letter="." terrain="open"/>
    <key letter="H" height="1" label="Hill"/>
    <key letter="I" height="2" label="Ridge"/>
    <key letter="w" terrain="woods"/>
    <key letter="y" terrain="low_wall" label="Walled vineyard"/>
    <key letter="v" terrain="village"/>
    <key letter="V" terrain="village" road="yes"/>
    <key letter="c" terrain="strongpoint" label="Churchyard"/>
    <key letter="~" terrain="water"/>
    <key letter="#" terrain="bridge" road="yes"/>
    <key letter="=" road="yes"/>
    <rows>
      . ~ . H I I I I I H H . . . . w w .
      . ~ . H H I I H H H . . . . . . w .
      . ~ . . H H H H . . . . . . . . . .
      . ~ . . . . . . . . . y . . . . . .
      . ~ . v v c . . . . . . . . . . . .
      = # = V V = = = = = = = = = = = = =
      . ~ . v . . . . . . . . . w . . . .
      H ~ . . . H H H . . y . . w w . . .
      H ~ . . H H H H H . . . . . . . . .
      H ~ ~ . H H H H H . . . . . . . . .
      I H ~ . H H H H H . y . . . . . . .
      I H ~ . . H H H . . . . . . . . . .
      I H ~ . . . . . . . . . w w . . . .
      I H ~ ~ . . . . . . . w w w . . . .
    </rows>
  </map>
  <place id="hill" name="Vimeiro Hill" at="F9:H11"/>
  <place id="village" name="Vimeiro" at="D5:F6"/>
  <place id="ridge" name="Eastern ridge" at="E1:I1"/>
  <place id="river" name="Maceira" at="B2:B3"/>
  <objective place="hill" points="2" holder="british"/>
  <objective place="village" points="1" holder="british"/>

  <side id="french" name="French" chief="junot" home="east" colour="#1f4e9c">
    <briefing>
      You have beaten every army you have met, and this one has its back to the sea. Thomières and Charlot have four battalions
      for the hill. Behind them are four of grenadiers, the best troops on the field, and Margaron's dragoons, to whom the
      British have almost nothing to reply. The dragoons come up in turn 3.

      Their lines fire far better than your columns, so do not stop to trade volleys. Shake them with the guns, or make them form
      square with the horse, and then charge.
    </briefing>
    <aims>Break the British brigades, or hold the hill (2 points) at the end. The village is worth 1.</aims>
    <unit id="junot" name="Junot" type="leader" at="Q7"/>
    <group name="Thomières and Charlot">
      <unit id="delaborde" name="Delaborde" type="leader" at="P10"/>
      <unit id="f1" name="1/86th Line" type="infantry" nation="french" figures="28" formation="attack_column" at="O9"/>
      <unit id="f2" name="2/86th Line" type="infantry" nation="french" figures="28" formation="attack_column" at="P9"/>
      <unit id="f3" name="32nd Line" type="infantry" nation="french" figures="30" formation="attack_column" at="O11"/>
      <unit id="f4" name="82nd Line" type="infantry" nation="french" figures="28" formation="attack_column" at="O12"/>
      <unit id="f5" name="4th Swiss" type="infantry" figures="8" formation="skirmish" at="N11"/>
      <unit id="f6" name="Divisional guns" type="foot_guns" nation="french" calibre="8" at="N10"/>
    </group>
    <group name="The reserve">
      <unit id="f7" name="1/1st Grenadiers" type="infantry" nation="french" grade="grenadier" figures="18"
            formation="attack_column" at="Q8"/>
      <unit id="f8" name="2/1st Grenadiers" type="infantry" nation="french" grade="grenadier" figures="18"
            formation="attack_column" at="Q9"/>
      <unit id="f9" name="1/2nd Grenadiers" type="infantry" nation="french" grade="grenadier" figures="17"
            formation="attack_column" at="P6"/>
      <unit id="f10" name="2/2nd Grenadiers" type="infantry" nation="french" grade="grenadier" figures="17"
            formation="attack_column" at="Q6"/>
      <unit id="f11" name="Reserve guns" type="foot_guns" nation="french" calibre="8" limbered="yes" at="O6"/>
      <unit id="f12" name="4th Provisional Dragoons" type="heavy_cavalry" nation="french" grade="green" figures="16" at="R5"
            arrives="3"/>
    </group>
  </side>

  <side id="british" name="British" chief="wellesley" home="west" colour="#b3261e">
    <briefing>
      You expected the attack further south, and have had to send most of the army off to your left. What remains must hold
      the hill: five battalions, the riflemen and six guns.

      Let the rifles sting the columns and slip away. Keep the battalions in line and side by side, for a line with an open
      flank is lost. The road on your left leads straight into the village and is thinly covered, but Acland should be down from
      the ridge by turn 4. You have one weak regiment of horse: spend it on troops who are already shaken.
    </briefing>
    <aims>Break the French attack, or hold the hill (2 points) at the end. The village is worth 1.</aims>
    <unit id="wellesley" name="Wellesley" type="leader" at="G8"/>
    <group name="Fane's brigade">
      <unit id="b1" name="1/50th Foot" type="infantry" nation="british" figures="31" at="I9"/>
      <unit id="b2" name="5/60th Rifles" type="infantry" nation="british" figures="20" rifles="yes" formation="skirmish" at="K8"/>
      <unit id="b3" name="2/95th Rifles" type="infantry" nation="british" figures="15" rifles="yes" grade="crack"
            formation="skirmish" at="K11"/>
      <unit id="b4" name="Robe's guns" type="foot_guns" nation="british" calibre="9" at="I10"/>
    </group>
    <group name="Anstruther's brigade">
      <unit id="anstruther" name="Anstruther" type="leader" at="G11"/>
      <unit id="b5" name="2/97th Foot" type="infantry" nation="british" figures="23" at="I11"/>
      <unit id="b6" name="2/52nd Light" type="infantry" nation="british" figures="22" at="H12"/>
      <unit id="b7" name="2/9th Foot" type="infantry" nation="british" figures="21" grade="green" at="G10"/>
      <unit id="b8" name="2/43rd Light" type="infantry" nation="british" figures="24" at="G6"/>
    </group>
    <unit id="b9" name="20th Light Dragoons" type="light_cavalry" nation="british" figures="8" at="E8"/>
    <group name="Acland's brigade">
      <unit id="b10" name="2nd Foot" type="infantry" nation="british" figures="24" formation="attack_column" at="G1"
            facing="south" arrives="4"/>
      <unit id="b11" name="20th Foot" type="infantry" nation="british" figures="13" formation="attack_column" at="H1"
            facing="south" arrives="4"/>
    </group>
  </side>
</scenario>
