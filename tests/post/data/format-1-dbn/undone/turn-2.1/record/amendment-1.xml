<rules><grid id="troops"><cell row="Ms" column="range" is="100"/></grid></rules>
