<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- Tiptoe has no domain, so its id stands under the reserved one, "example". -->
  <id>example.tiptoe.Tiptoe</id>
  <name>Tiptoe</name>
  <summary>A stealth game in which you can see the future</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <developer_name>The Tiptoe authors</developer_name>
  <description>
    <p>
      Take every gem and reach the exit without being caught. No level needs reflexes: pointing at
      a tile shows what walking there would lead to, and you can pause or turn back time.
    </p>
    <ul>
      <li>48 levels of guards, zombies, hounds and golems, and a new one every day</li>
      <li>A timeline on which to plan a whole heist, and hints from wherever you stand</li>
      <li>A path lab that shows greedy, breadth-first and A* searches step by step</li>
      <li>Your own levels, made in the game, as text or in Tiled</li>
    </ul>
  </description>
  <launchable type="desktop-id">tiptoe.desktop</launchable>
  <provides>
    <binary>tiptoe</binary>
    <mediatype>application/x-tiptoe-replay</mediatype>
    <mediatype>application/x-tiptoe-progress</mediatype>
    <mediatype>application/x-tiled-tmx</mediatype>
  </provides>
  <recommends>
    <control>pointing</control>
    <control>keyboard</control>
  </recommends>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="2.0.0" date="2027-01-04"/>
    <release version="1.0.0" date="2027-01-02"/>
  </releases>
</component>
