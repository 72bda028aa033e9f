<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.mousemaze.MouseMaze</id>
  <name>Mouse Maze</name>
  <name xml:lang="zh-CN">小鼠迷宫</name>
  <summary>Play, draw and print mazes</summary>
  <summary xml:lang="zh-CN">玩迷宫、画迷宫、打印迷宫</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Mouse Maze authors</developer_name>
  <description>
    <p>
      Help a mouse reach the cheese before the time runs out, in 96 levels, a daily maze, and random mazes of
      squares, hexagons, triangles and circles.
    </p>
    <p>Draw mazes of your own, print worksheets with their answers, and watch how mazes are made and solved.</p>
  </description>
  <launchable type="desktop-id">org.mousemaze.MouseMaze.desktop</launchable>
  <provides>
    <binary>mousemaze</binary>
    <binary>mousemaze-cli</binary>
    <mediatype>application/x-mouse-maze</mediatype>
    <mediatype>application/x-mouse-maze-pack</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
