<?xml version="1.0" encoding="UTF-8"?>
<!-- One sheet of paper, both sides, in colour. Every other template changes only what it names. -->
<template format="1">
  <page paper="a4" landscape="no"/>
  <sheet margin="10" columns="3" pages="2" smallest="7" largest="11.5" section-order="*" block-order="*"/>
  <report margin="20" size="11"/>
  <fonts heading="Linux Libertine O" prose="Linux Libertine O" table="Roboto Condensed" code="DejaVu Sans Mono"/>
  <!-- Neighbouring accents are dark and light by turns, so that they differ in grey too. -->
  <colours ink="#141414" muted="#5a5a5a" neutral="#33383d" fills="yes"
           accents="#3f7a45 #7a1d1d #2f74a8 #45265e #a3660f #12474a"/>
</template>
