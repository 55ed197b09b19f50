format: 1
id: as-you-cascade
title: Averna takes a land from among the cards that cascade exiled
rules:
  2026-04: ["702.85b"]
players:
  - name: Alex
    battlefield: ["Averna, the Chaos Bloom", 2 Mountain, 2 Forest]
    hand: [Bloodbraid Elf]
    library: [Island, Grizzly Bears, Shock]
  - name: Bianca
steps:
  - {cast: Bloodbraid Elf, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Island], if_asked: true}
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, cast: Grizzly Bears}
  - expect:
      cards: {Island: {zone: battlefield, tapped: true}, Grizzly Bears: {zone: battlefield}}
