format: 1
id: all-combat-damage-must-be-assigned
title: A division of more or less than the attacker's power is illegal
rules:
  2026-04: ["510.1e"]
players:
  - name: Alex
    battlefield: [Hill Giant]
  - name: Bianca
    battlefield: [Grizzly Bears, Gray Ogre]
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Hill Giant, Gray Ogre: Hill Giant}, by: Bianca}
  - advance: end-combat
    choices:
      - {by: Alex, assign: {Grizzly Bears: 2, Gray Ogre: 2}, refused: true}
      - {by: Alex, assign: {Grizzly Bears: 1, Gray Ogre: 1}, refused: true}
      - {by: Alex, assign: {Grizzly Bears: 2, Gray Ogre: 1}}
  - expect:
      cards: {Grizzly Bears: {zone: graveyard}, Gray Ogre: {damage: 1}}
