<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="fixtures" tilewidth="16" tileheight="16" tilecount="8" columns="4">
 <tileoffset x="0" y="0"/>
 <properties>
  <property name="tiptoe" type="bool" value="true"/>
 </properties>
 <image source="fixtures.png" width="64" height="32"/>
 <tile id="0">
  <properties>
   <property name="terrain" value="gate"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="terrain" value="open gate"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="terrain" value="plate"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="terrain" value="lever"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="terrain" value="lamp"/>
  </properties>
 </tile>
</tileset>
