<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-minofall">
    <comment>Minofall replay</comment>
    <sub-class-of type="application/json"/>
    <icon name="minofall"/>
    <glob pattern="*.minofall"/>
  </mime-type>
  <mime-type type="application/x-tetrio-replay">
    <comment>TETR.IO replay</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.ttr"/>
    <glob pattern="*.ttrm"/>
  </mime-type>
</mime-info>
