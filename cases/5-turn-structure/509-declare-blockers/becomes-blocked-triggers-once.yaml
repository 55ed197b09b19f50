format: 1
id: becomes-blocked-triggers-once
title: "\"Becomes blocked\" triggers once for two blockers"
rules:
  2026-04: ["509.3c"]
players:
  - name: Alex
    battlefield: [Deeproot Warrior]
  - name: Bianca
    battlefield: [Grizzly Bears, Gray Ogre]
steps:
  - {attack: {Deeproot Warrior: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Deeproot Warrior, Gray Ogre: Deeproot Warrior}, by: Bianca}
  - resolve: all
  - expect:
      cards: {Deeproot Warrior: {power: 3}}
