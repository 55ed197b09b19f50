format: 1
id: blocker-divides-damage-among-attackers
title: A creature that blocks two attackers divides its damage as its controller likes
rules:
  2026-04: ["510.1d"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Gray Ogre]
  - name: Bianca
    battlefield: [Giant Spider, Brave the Sands]
steps:
  - {attack: {Grizzly Bears: Bianca, Gray Ogre: Bianca}, by: Alex}
  - {block: [{creature: Giant Spider, against: Grizzly Bears}, {creature: Giant Spider, against: Gray Ogre}], by: Bianca}
  - advance: end-combat
    choices:
      - {by: Bianca, assign: {Grizzly Bears: 1, Gray Ogre: 1}}
  - expect:
      cards: {Grizzly Bears: {damage: 1}, Gray Ogre: {damage: 1}}
