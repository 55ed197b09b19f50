format: 1
id: max-speed-holds-back-every-part-of-an-ability
title: Below max speed, neither sentence of a max speed ability applies
rules:
  2026-04: ["702.178a"]
players:
  - name: Alex
    hand: [{card: "Tsagan, Raider Warlord", as: tsagan}]
    battlefield: [Grizzly Bears, Plains, Swamp, Mountain]
  - name: Bianca
steps:
  - {cast: tsagan, by: Alex}
  - resolve: all
  - expect: {cards: {tsagan: {zone: battlefield, keywords: [double strike]}, Grizzly Bears: {keywords: []}}}
