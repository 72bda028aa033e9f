<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mouse-maze">
    <comment>Maze</comment>
    <comment xml:lang="zh_CN">迷宫</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.mousemaze.MouseMaze"/>
    <glob pattern="*.maze"/>
    <glob pattern="*.mazedata"/>
    <magic>
      <match type="string" offset="0" value="mousemaze "/>
    </magic>
  </mime-type>
  <mime-type type="application/x-mouse-maze-pack">
    <comment>Pack of mazes</comment>
    <comment xml:lang="zh_CN">迷宫关卡包</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.mousemaze.MouseMaze"/>
    <glob pattern="*.mazepack"/>
    <magic>
      <match type="string" offset="0" value="mousemaze-pack "/>
    </magic>
  </mime-type>
</mime-info>
