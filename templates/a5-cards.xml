<?xml version="1.0" encoding="UTF-8"?>
<!-- Cards small enough to lie on the table among the figures. -->
<template format="1">
  <page paper="a5"/>
  <sheet margin="8" columns="2" pages="8" smallest="7" largest="10"/>
  <report margin="12" size="9.5"/>
</template>
