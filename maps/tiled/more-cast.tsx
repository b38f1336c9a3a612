<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="more-cast" tilewidth="24" tileheight="24" tilecount="4" columns="4">
 <tileoffset x="-4" y="0"/>
 <properties>
  <property name="tiptoe" type="bool" value="true"/>
 </properties>
 <image source="more-cast.png" width="96" height="24"/>
 <tile id="0" type="treasure"/>
 <tile id="1" type="golem"/>
 <tile id="2" type="hound"/>
</tileset>
