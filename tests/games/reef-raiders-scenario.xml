<?xml version="1.0" encoding="UTF-8"?>
<scenario format="1" rules="reef-raiders.xml" title="The Lagoon">
  <side id="red" name="Red Sails"><unit id="r1" name="Gull" crew="3" veteran="yes" armour="shell"/></side>
  <side id="blue" name="Blue Sails"><unit id="b1" name="Eel" crew="2" weapon="harpoon"/></side>
</scenario>
