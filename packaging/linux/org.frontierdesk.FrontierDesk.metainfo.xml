<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.frontierdesk.FrontierDesk</id>
  <name>Frontier Desk</name>
  <summary>Character sheets and campaigns for Western tabletop games</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Players build, roll and print characters for five Western games and their house rules. Game
      masters keep rosters of NPCs and a journal, and run gunfights. It works offline.
    </p>
    <p>This is an unofficial fan tool. You need the games' own books to play.</p>
  </description>
  <launchable type="desktop-id">frontier-desk.desktop</launchable>
  <provides>
    <binary>frontier-desk</binary>
    <mediatype>application/x-frontier-desk-campaign</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
