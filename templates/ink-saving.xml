<?xml version="1.0" encoding="UTF-8"?>
<!-- Black alone, with rules in place of bands and banners: for a laser printer or a photocopier. -->
<template format="1">
  <colours ink="#000000" muted="#444444" neutral="#000000" accents="#000000" fills="no"/>
</template>
