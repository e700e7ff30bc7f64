<?xml version="1.0" encoding="UTF-8"?>
<scenario format="2" rules="napoleonic-grid" title="Ventosa: the eastern ridge at Vimeiro" date="21 August 1808" turns="12"
          scale="A figure is about 40 men">
  <situation>
    Junot has marched out from Torres Vedras to throw Wellesley's army back into the sea. While his main body attacks Vimeiro
    village, he has sent Brennier's brigade round the British left, and then, on second thoughts, Solignac's after it.

    Wellesley saw the dust, and has moved three brigades across the valley to the eastern ridge. Brennier, meeting a ravine, has
    gone further round. So Solignac climbs towards the farm of Ventosa alone, with the British waiting behind the crest.
  </situation>
  <sources>
    Oman, A History of the Peninsular War, volume 1: British strengths at
    https://bitlit.ru/page/en/charles-oman/a-history-of-the-peninsular-war-vol-1-1807-1809/189 , French at page 188 and the
    ground at page 58. Also https://wikisum.wiki/wiki/Battle_of_Vimeiro

    British battalions follow the returns, the 40th by subtraction. The French returns were taken before the campaign
    thinned the ranks, so each battalion is cut by about a fifth: those figures are estimates. So are all grades, the guns and
    dragoons on this flank, and the light company.
  </sources>
  <umpire>
    Count ranges in spaces, with a diagonal as one and a half, rounded down. A charge's gap is the spaces that it
    must move to come alongside. Judge when a target is flanked or screened by skirmishers, and count the crowd if two units share
    a space. A unit more than 4 spaces from any leader is out of command.

    The ridge hides what is behind its crest, but gives no dice. The farm is light terrain and the pines are heavy. Brennier
    comes on at the north-east corner on turn 4; the British should not be told where.
  </umpire>

  <table width="18" depth="12">
    <area look="hill" name="Eastern ridge" x="0" y="2" width="14" depth="7"/>
    <area look="hill" name="The crest" x="7" y="3" width="2" depth="2"/>
    <area look="town" name="Ventosa farm" x="8" y="7" width="1" depth="1" shape="box"/>
    <area look="wood" name="Pines" x="3" y="10" width="4" depth="2"/>
    <line look="stream" name="Ravine" points="9,12 13,10 16,9 18,6"/>
    <line look="road" name="To Lourinhã" points="0,6 7,5 12,3 16,0"/>
    <area side="british" name="British" x="3" y="3" width="5" depth="5" shape="box"/>
    <area side="french" name="Solignac" x="11" y="4" width="3" depth="5" shape="box"/>
    <area side="french" name="Brennier, turn 4" x="14" y="0" width="4" depth="2" shape="box" secret="yes"/>
    <troops units="f4" at="11.5,7.5"/>
    <troops units="f3" at="11.5,6.5"/>
    <troops units="f2" at="11.5,5.5"/>
    <troops units="f1" at="11.5,4.5"/>
    <troops units="solignac" at="12.5,5.5"/>
    <troops units="f5 f6 f7" at="16.5,1.5" facing="south"/>
    <troops units="f8 brennier f9" at="16.5,0.8" facing="south"/>
    <troops units="b5" at="7.5,4.5"/>
    <troops units="b1" at="6.5,4.5"/>
    <troops units="b2" at="6.5,5.5"/>
    <troops units="b3" at="6.5,6.5"/>
    <troops units="ferguson" at="5.5,5.5"/>
    <troops units="b6" at="4.5,4.5"/>
    <troops units="nightingale" at="4.5,5.5"/>
    <troops units="b7" at="4.5,6.5"/>
    <troops units="b8" at="3.5,5.5"/>
    <troops units="b9" at="2.5,5.5"/>
  </table>
  <place id="farm" name="Ventosa farm" terrain="low_wall"/>
  <place id="pines" name="The pines" terrain="woods"/>
  <place id="crest" name="The crest"/>
  <objective place="crest" points="2" holder="british"/>
  <objective place="farm" points="1" holder="british"/>

  <side id="french" name="French" chief="solignac" home="east" colour="#1f4e9c">
    <briefing>
      You were told that the British left hangs in the air. Take the ridge, and the army in the village below must run for the
      beach.

      You have three big battalions and some guns. Brennier has four more and the dragoons, and should appear on your right on
      turn 4. If you wait for him the British will have time to form; if you do not, you will meet them alone. A column that
      reaches a line in good order will usually beat it, but it must walk through a volley first.
    </briefing>
    <aims>Take the crest (2 points) and the farm (1), or break the British brigades.</aims>
    <group name="Solignac's brigade">
      <unit id="solignac" name="Solignac" type="leader" where="with the centre column"/>
      <unit id="f1" name="12th Léger" type="infantry" nation="french" figures="25" formation="attack_column" where="right"/>
      <unit id="f2" name="15th Léger" type="infantry" nation="french" figures="26" formation="attack_column" where="centre"/>
      <unit id="f3" name="58th Line" type="infantry" nation="french" figures="29" formation="march_column" where="left"/>
      <unit id="f4" name="Solignac's guns" type="foot_guns" nation="french" calibre="8" limbered="yes"
            where="left, facing the farm"/>
    </group>
    <group name="Brennier's brigade">
      <unit id="brennier" name="Brennier" type="leader" arrives="4" where="north-east corner"/>
      <unit id="f5" name="2nd Léger" type="infantry" nation="french" figures="22" formation="attack_column" arrives="4"
            where="north-east corner"/>
      <unit id="f6" name="4th Léger" type="infantry" nation="french" figures="22" formation="attack_column" arrives="4"
            where="north-east corner"/>
      <unit id="f7" name="1/70th Line" type="infantry" nation="french" figures="24" formation="attack_column" arrives="4"
            where="north-east corner"/>
      <unit id="f8" name="2/70th Line" type="infantry" nation="french" figures="24" formation="attack_column" arrives="4"
            where="north-east corner"/>
      <unit id="f9" name="3rd Provisional Dragoons" type="heavy_cavalry" nation="french" grade="green" figures="12" arrives="4"
            where="north-east corner"/>
    </group>
  </side>

  <side id="british" name="British" chief="ferguson" home="west" colour="#b3261e">
    <briefing>
      You have seven battalions behind the crest, and the French coming up the hill have three. Meet them in line, where every
      musket tells, and follow the volley with the bayonet.

      But two clouds of dust went north this morning, and only one has arrived. Do not let the whole line run downhill after the
      first enemy it beats. Keep Bowes in hand, and watch your left.
    </briefing>
    <aims>Hold the crest (2 points) and the farm (1), or break the French brigades.</aims>
    <group name="Ferguson's brigade">
      <unit id="ferguson" name="Ferguson" type="leader" where="behind the first line"/>
      <unit id="b1" name="36th Foot" type="infantry" nation="british" figures="15" where="first line, left"/>
      <unit id="b2" name="40th Foot" type="infantry" nation="british" figures="23" where="first line, centre"/>
      <unit id="b3" name="71st Highlanders" type="infantry" nation="british" figures="23" grade="crack" where="first line, right"/>
      <unit id="b4" name="Light company" type="infantry" nation="british" formation="skirmish" company="yes" at="farm"/>
      <unit id="b5" name="Ridge guns" type="foot_guns" nation="british" calibre="6" where="on the road, at the crest"/>
    </group>
    <group name="Nightingale's brigade">
      <unit id="nightingale" name="Nightingale" type="leader" where="with the second line"/>
      <unit id="b6" name="29th Foot" type="infantry" nation="british" figures="15" where="second line, left"/>
      <unit id="b7" name="82nd Foot" type="infantry" nation="british" figures="23" grade="green" where="second line, right"/>
    </group>
    <group name="Bowes's brigade">
      <unit id="b8" name="6th Foot" type="infantry" nation="british" figures="24" formation="march_column" where="in reserve, on the road"/>
      <unit id="b9" name="32nd Foot" type="infantry" nation="british" figures="22" formation="march_column"
            where="in reserve, on the road"/>
    </group>
  </side>
</scenario>
