<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="terrain" tilewidth="16" tileheight="16" tilecount="8" columns="4">
 <tileoffset x="0" y="0"/>
 <properties>
  <property name="tiptoe" type="bool" value="true"/>
 </properties>
 <image source="terrain.png" width="64" height="32"/>
 <tile id="0">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="floor"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="terrain" value="wall"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="shallow water"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="deep water"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="terrain" value="tall grass"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="terrain" value="door"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="terrain" value="locked door"/>
  </properties>
 </tile>
</tileset>
