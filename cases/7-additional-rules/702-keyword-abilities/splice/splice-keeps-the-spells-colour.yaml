format: 1
id: splice-keeps-the-spells-colour
title: Glacial Ray spliced onto a blue spell can damage a creature with protection from red
rules:
  2026-04: ["702.47c"]
examples: ["702.47c-1"]
players:
  - name: Alex
    battlefield: [Island, 2 Mountain]
    hand: [Reach Through Mists, Glacial Ray]
  - name: Bianca
    battlefield: [Paladin en-Vec]
steps:
  - cast: Reach Through Mists
    by: Alex
    targets: [Paladin en-Vec]
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Glacial Ray], if_asked: true}
  - resolve: all
  - expect:
      cards: {Paladin en-Vec: {zone: graveyard}}
