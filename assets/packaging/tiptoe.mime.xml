<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tiptoe-replay">
    <comment>Tiptoe recording</comment>
    <sub-class-of type="text/plain"/>
    <!-- Other games have .replay files too, so where they clash the first line decides. -->
    <glob pattern="*.replay"/>
    <magic>
      <match type="string" offset="0" value="tiptoe-replay "/>
    </magic>
  </mime-type>
  <mime-type type="application/x-tiptoe-progress">
    <comment>Tiptoe progress</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.progress"/>
  </mime-type>
  <!-- Tiled's own name for the type, for systems without Tiled. -->
  <mime-type type="application/x-tiled-tmx">
    <comment>Tiled map</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.tmx"/>
  </mime-type>
</mime-info>
