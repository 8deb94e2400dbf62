<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="hullcast" tilewidth="64" tileheight="64" tilecount="84" columns="12" objectalignment="center">
 <image source="hullcast.png" width="768" height="448"/>
 <tile id="0" type="wall">
  <properties>
   <property name="wall" value="panel"/>
  </properties>
 </tile>
 <tile id="1" type="wall">
  <properties>
   <property name="wall" value="brick"/>
  </properties>
 </tile>
 <tile id="2" type="wall">
  <properties>
   <property name="wall" value="stone"/>
  </properties>
 </tile>
 <tile id="3" type="wall">
  <properties>
   <property name="wall" value="sign"/>
  </properties>
 </tile>
 <tile id="4" type="wall">
  <properties>
   <property name="wall" value="hull"/>
  </properties>
 </tile>
 <tile id="5" type="wall">
  <properties>
   <property name="wall" value="pipes"/>
  </properties>
 </tile>
 <tile id="6" type="wall">
  <properties>
   <property name="wall" value="strip"/>
  </properties>
 </tile>
 <tile id="7" type="wall">
  <properties>
   <property name="wall" value="screens"/>
  </properties>
 </tile>
 <tile id="8" type="wall">
  <properties>
   <property name="wall" value="window"/>
  </properties>
 </tile>
 <tile id="9" type="wall">
  <properties>
   <property name="wall" value="servers"/>
  </properties>
 </tile>
 <tile id="10" type="wall">
  <properties>
   <property name="wall" value="container"/>
  </properties>
 </tile>
 <tile id="11" type="wall">
  <properties>
   <property name="wall" value="clinic"/>
  </properties>
 </tile>
 <tile id="12" type="wall">
  <properties>
   <property name="wall" value="bunks"/>
  </properties>
 </tile>
 <tile id="13" type="wall">
  <properties>
   <property name="wall" value="lockers"/>
  </properties>
 </tile>
 <tile id="14" type="wall">
  <properties>
   <property name="wall" value="reactor"/>
  </properties>
 </tile>
 <tile id="15" type="wall">
  <properties>
   <property name="wall" value="hazard"/>
  </properties>
 </tile>
 <tile id="16" type="wall">
  <properties>
   <property name="wall" value="shelves"/>
  </properties>
 </tile>
 <tile id="17" type="wall">
  <properties>
   <property name="wall" value="partition"/>
  </properties>
 </tile>
 <tile id="18" type="wall">
  <properties>
   <property name="wall" value="hatch"/>
  </properties>
 </tile>
 <tile id="19" type="wall">
  <properties>
   <property name="wall" value="sign-exit"/>
  </properties>
 </tile>
 <tile id="20" type="wall">
  <properties>
   <property name="wall" value="sign-cargo"/>
  </properties>
 </tile>
 <tile id="21" type="wall">
  <properties>
   <property name="wall" value="sign-medical"/>
  </properties>
 </tile>
 <tile id="22" type="wall">
  <properties>
   <property name="wall" value="sign-reactor"/>
  </properties>
 </tile>
 <tile id="23" type="wall">
  <properties>
   <property name="wall" value="sign-bridge"/>
  </properties>
 </tile>
 <tile id="24" type="door"/>
 <tile id="25" type="door">
  <properties>
   <property name="lock" value="gold"/>
  </properties>
 </tile>
 <tile id="26" type="door">
  <properties>
   <property name="lock" value="silver"/>
  </properties>
 </tile>
 <tile id="27" type="door">
  <properties>
   <property name="lock" value="red"/>
  </properties>
 </tile>
 <tile id="28" type="door">
  <properties>
   <property name="lock" value="blue"/>
  </properties>
 </tile>
 <tile id="29" type="door">
  <properties>
   <property name="vent" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="30" type="pushwall"/>
 <tile id="31" type="nw">
  <properties>
   <property name="wall" value="hull"/>
  </properties>
 </tile>
 <tile id="32" type="nw">
  <properties>
   <property name="wall" value="panel"/>
  </properties>
 </tile>
 <tile id="33" type="cover"/>
 <tile id="34" type="cover">
  <properties>
   <property name="wall" value="desk"/>
   <property name="floor" value="console"/>
  </properties>
 </tile>
 <tile id="35" type="cover">
  <properties>
   <property name="wall" value="cot"/>
   <property name="floor" value="blanket"/>
  </properties>
 </tile>
 <tile id="36" type="floor">
  <properties>
   <property name="floor" value="plate"/>
  </properties>
 </tile>
 <tile id="37" type="floor">
  <properties>
   <property name="floor" value="tread"/>
  </properties>
 </tile>
 <tile id="38" type="floor">
  <properties>
   <property name="floor" value="grate"/>
  </properties>
 </tile>
 <tile id="39" type="floor">
  <properties>
   <property name="floor" value="tile"/>
  </properties>
 </tile>
 <tile id="40" type="floor">
  <properties>
   <property name="floor" value="carpet"/>
  </properties>
 </tile>
 <tile id="41" type="floor">
  <properties>
   <property name="vent" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="42" type="lamp">
  <properties>
   <property name="ceiling" value="lamp"/>
   <property name="lamp" value="#fff0d8"/>
  </properties>
 </tile>
 <tile id="43" type="start">
  <properties>
   <property name="facing" value="0"/>
  </properties>
 </tile>
 <tile id="44" type="exit"/>
 <tile id="45" type="survivor"/>
 <tile id="46" type="barrel"/>
 <tile id="47" type="plant"/>
 <tile id="48" type="sentry">
  <properties>
   <property name="facing" value="0"/>
  </properties>
 </tile>
 <tile id="49" type="hound">
  <properties>
   <property name="facing" value="0"/>
  </properties>
 </tile>
 <tile id="50" type="scout">
  <properties>
   <property name="facing" value="0"/>
  </properties>
 </tile>
 <tile id="51" type="heavy">
  <properties>
   <property name="facing" value="0"/>
  </properties>
 </tile>
 <tile id="52" type="key-gold"/>
 <tile id="53" type="key-silver"/>
 <tile id="54" type="key-red"/>
 <tile id="55" type="key-blue"/>
 <tile id="56" type="medkit"/>
 <tile id="57" type="ammo"/>
 <tile id="58" type="salvage"/>
 <tile id="59" type="noisemaker"/>
 <tile id="60" type="pistol"/>
 <tile id="61" type="rifle"/>
 <tile id="62" type="shotgun"/>
 <tile id="63" type="core"/>
 <tile id="64" type="terminal"/>
 <tile id="65" type="regulator"/>
 <tile id="66" type="bars"/>
 <tile id="67" type="door">
  <properties>
   <property name="bars" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="68" type="wall">
  <properties>
   <property name="wall" value="switch"/>
  </properties>
 </tile>
 <tile id="69" type="door">
  <properties>
   <property name="lock" value="switch"/>
  </properties>
 </tile>
 <tile id="70" type="alarm-panel"/>
 <tile id="71" type="security-camera">
  <properties>
   <property name="facing" value="0"/>
  </properties>
 </tile>
 <tile id="72" type="sentry">
  <properties>
   <property name="facing" value="0"/>
   <property name="duty" value="reserve"/>
  </properties>
 </tile>
 <tile id="73" type="light-switch"/>
 <tile id="74" type="lamp-fixture"/>
 <tile id="75" type="tap"/>
 <tile id="76" type="decoy"/>
 <tile id="77" type="spoof"/>
 <tile id="78" type="boots"/>
 <tile id="79" type="cloak"/>
 <tile id="80" type="plating"/>
 <tile id="81" type="amplifier"/>
</tileset>
