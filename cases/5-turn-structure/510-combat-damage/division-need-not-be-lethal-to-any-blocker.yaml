format: 1
id: division-need-not-be-lethal-to-any-blocker
title: Two damage may be split between two blockers so that neither dies
rules:
  2026-04: ["510.1c"]
players:
  - name: Alex
    battlefield: [Grizzly Bears]
  - name: Bianca
    battlefield: [Hill Giant, Gray Ogre]
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - {block: {Hill Giant: Grizzly Bears, Gray Ogre: Grizzly Bears}, by: Bianca}
  - advance: end-combat
    choices:
      - {by: Alex, assign: {Hill Giant: 1, Gray Ogre: 1}}
  - expect:
      cards: {Hill Giant: {damage: 1}, Gray Ogre: {damage: 1}}
