<?xml version="1.0" encoding="UTF-8"?>
<tileset name="sheet" tilewidth="16" tileheight="16" tilecount="4" columns="2" margin="0" spacing="0" objectalignment="center">
 <tileoffset x="1" y="-2"/>
 <image source="sheet.png" width="32" height="32" trans="ff00ff"/>
 <tile id="0"><properties><property name="terrain" value="grass"/></properties></tile>
 <tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="2"><objectgroup><object x="0" y="0" width="16" height="8"/></objectgroup></tile>
 <tile id="3" type="gem"><animation><frame tileid="0" duration="100"/><frame tileid="3" duration="50"/></animation></tile>
</tileset>
