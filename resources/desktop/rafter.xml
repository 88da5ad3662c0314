<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-rafter-study">
    <comment>Rafter study</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="rafter"/>
    <glob pattern="*.rafter"/>
  </mime-type>
</mime-info>
