<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lianliankan-board">
    <comment>Lianliankan board</comment>
    <comment xml:lang="zh_CN">连连看棋盘</comment>
    <comment xml:lang="zh_TW">連連看棋盤</comment>
    <sub-class-of type="text/plain"/>
    <icon name="lianliankan"/>
    <glob pattern="*.llk"/>
  </mime-type>
  <mime-type type="application/x-lianliankan-replay">
    <comment>Lianliankan replay</comment>
    <comment xml:lang="zh_CN">连连看回放</comment>
    <comment xml:lang="zh_TW">連連看重播</comment>
    <sub-class-of type="text/plain"/>
    <icon name="lianliankan"/>
    <glob pattern="*.llkr"/>
  </mime-type>
</mime-info>
