<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" rules="salt-road.xml" title="The Last Well">
  <side id="raiders" name="Raiders">
    <unit id="r1" name="Spearmen" strength="2"/>
    <unit id="r2" name="Camel Riders" strength="4" mounted="yes"/>
    <unit id="r3" name="Slingers" strength="1"/>
    <unit id="r4" name="Scouts" strength="2"/>
  </side>
  <side id="caravan" name="Caravan">
    <unit id="c1" name="Guards" strength="3"/>
    <unit id="c2" name="Drovers" strength="4" losses="1"/>
  </side>
</scenario>
