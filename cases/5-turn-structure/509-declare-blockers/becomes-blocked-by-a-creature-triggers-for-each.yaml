format: 1
id: becomes-blocked-by-a-creature-triggers-for-each
title: "\"Becomes blocked by a creature\" triggers twice for two blockers"
rules:
  2026-04: ["509.3d"]
players:
  - name: Alex
    battlefield: [Cave Tiger]
  - name: Bianca
    battlefield: [Grizzly Bears, Gray Ogre]
steps:
  - {attack: {Cave Tiger: Bianca}, by: Alex}
  - block: {Grizzly Bears: Cave Tiger, Gray Ogre: Cave Tiger}
    by: Bianca
    choices:
      - {by: Alex, order: [{ability: Cave Tiger, nth: 1}, {ability: Cave Tiger, nth: 2}], if_asked: true}
  - resolve: all
  - expect:
      cards: {Cave Tiger: {power: 4}}
