<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="cast" tilewidth="24" tileheight="24" tilecount="12" columns="4">
 <tileoffset x="-4" y="0"/>
 <properties>
  <property name="tiptoe" type="bool" value="true"/>
 </properties>
 <image source="cast.png" width="96" height="72"/>
 <tile id="0" type="hero"/>
 <tile id="1" type="exit"/>
 <tile id="2" type="gem"/>
 <tile id="3" type="key"/>
 <tile id="4" type="compass"/>
 <tile id="5" type="walker"/>
 <tile id="6" type="zombie"/>
 <tile id="7" type="guard"/>
 <tile id="8" type="bat"/>
 <tile id="9" type="boss"/>
</tileset>
