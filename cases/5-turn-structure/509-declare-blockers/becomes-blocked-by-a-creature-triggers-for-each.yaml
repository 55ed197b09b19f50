format: 1
id: becomes-blocked-by-a-creature-triggers-for-each
title: "\"Becomes blocked by a creature\" triggers twice for two blockers"
rules:
  2026-04: ["509.3d"]
players:
  - name: Alex
    battlefield: [Skewer Slinger]
  - name: Bianca
    battlefield: [Grizzly Bears, Gray Ogre]
steps:
  - {attack: {Skewer Slinger: Bianca}, by: Alex}
  - block: {Grizzly Bears: Skewer Slinger, Gray Ogre: Skewer Slinger}
    by: Bianca
    choices:
      - {by: Alex, order: [{ability: Skewer Slinger, nth: 1}, {ability: Skewer Slinger, nth: 2}], if_asked: true}
  - expect:
      game: {stack: 2}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {damage: 1}, Gray Ogre: {damage: 1}}
