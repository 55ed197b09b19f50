format: 1
id: delve-twice-pays-once
title: With two instances of delve a card still pays for one mana
rules:
  2026-04: ["702.66c"]
players:
  - name: Alex
    battlefield: ["Teval, Arbiter of Virtue", 5 Swamp]
    hand: [Gurmag Angler]
    graveyard: [Grizzly Bears, Hill Giant]
  - name: Bianca
steps:
  - {cast: Gurmag Angler, by: Alex, pay: [5 Alex's Swamp, {delve: Grizzly Bears}], refused: true}
  - {cast: Gurmag Angler, by: Alex, pay: [5 Alex's Swamp, {delve: Grizzly Bears}, {delve: Hill Giant}]}
  - resolve: all
  - expect:
      cards: {Gurmag Angler: {zone: battlefield}}
