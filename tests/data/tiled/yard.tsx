<?xml version="1.0" encoding="UTF-8"?>
<tileset name="yard" tilewidth="16" tileheight="16" tilecount="16" columns="4">
 <image source="yard.png" trans="ffffff" width="64" height="64"/>
 <tile id="8"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="12" type="tree"><objectgroup><object x="4" y="6" width="8" height="10"/><object x="0" y="0"><polygon points="0,0 9,3 2,8"/></object></objectgroup></tile>
</tileset>
