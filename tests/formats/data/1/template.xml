<?xml version="1.0" encoding="UTF-8"?>
<!-- Every element and attribute of the format. -->
<template format="1" extends="ink-saving large-print">
  <page paper="legal" width="220" height="340" landscape="yes"/>
  <sheet margin="12.5" columns="4" pages="3" smallest="7.5" largest="11"
         section-order="changes general * odds" block-order="sequence, victory, *, figures, always, terms"/>
  <report margin="18" size="10.5"/>
  <fonts heading="Roboto Condensed" prose="DejaVu Serif" table="Roboto Condensed" code="DejaVu Sans Mono"/>
  <colours ink="#000" muted="dimgray" neutral="#33383d" accents="navy, darkred #12474a" fills="yes"/>
</template>
