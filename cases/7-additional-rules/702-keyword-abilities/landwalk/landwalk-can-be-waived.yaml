format: 1
id: landwalk-can-be-waived
title: Quagmire lets a creature with swampwalk be blocked, and not one with islandwalk
rules:
  2026-04: ["702.14c"]
players:
  - name: Alex
    battlefield: [Bog Raiders, Pale Bears]
  - name: Bianca
    battlefield: [Quagmire, Hill Giant, Swamp, Island]
steps:
  - {attack: {Bog Raiders: Bianca, Pale Bears: Bianca}, by: Alex}
  - {block: {Hill Giant: Pale Bears}, by: Bianca, refused: true}
  - {block: {Hill Giant: Bog Raiders}, by: Bianca}
  - expect: {cards: {Bog Raiders: {blocked: true}}}
