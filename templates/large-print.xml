<?xml version="1.0" encoding="UTF-8"?>
<!-- Nothing under 12 pt, on as many pages as that takes. -->
<template format="1">
  <sheet margin="12" columns="2" pages="12" smallest="12" largest="15"/>
  <report margin="16" size="15"/>
  <colours ink="#000000" muted="#333333"/>
</template>
