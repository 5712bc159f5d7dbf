<?xml version="1.0" encoding="utf-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-shedding-game">
    <comment>Shedding game</comment>
    <sub-class-of type="text/plain"/>
    <icon name="card-suite"/>
    <glob pattern="*.game"/>
  </mime-type>
  <mime-type type="application/x-carddeck">
    <comment>Memory deck</comment>
    <sub-class-of type="application/zip"/>
    <icon name="card-suite"/>
    <glob pattern="*.carddeck"/>
  </mime-type>
</mime-info>
