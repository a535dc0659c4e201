<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-spanbench">
    <comment>Spanbench project</comment>
    <comment xml:lang="zh_CN">Spanbench 项目</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="spanbench"/>
    <glob pattern="*.spanbench"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="SpBn"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
