format: 1
id: splice-ends-off-the-stack
title: A spell that returns to hand has lost what was spliced onto it
rules:
  2026-04: ["702.47e"]
players:
  - name: Alex
    battlefield: [2 Island, 2 Mountain]
    hand: [Reach Through Mists, Glacial Ray]
  - name: Bianca
    battlefield: [2 Plains]
    hand: [Reprieve]
steps:
  - cast: Reach Through Mists
    by: Alex
    targets: [Bianca]
    pay: [1 Alex's Island, 2 Alex's Mountain]
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Glacial Ray], if_asked: true}
  - {cast: Reprieve, by: Bianca, targets: [Reach Through Mists]}
  - resolve: all
  - cast: Reach Through Mists
    by: Alex
    choices:
      - {by: Alex, accept: false, if_asked: true}
      - {by: Alex, pick: [], if_asked: true}
  - resolve: all
  - expect:
      players: {Bianca: {life: 20}, Alex: {hand: 2}}
      cards: {Reach Through Mists: {zone: graveyard}}
