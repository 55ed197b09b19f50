format: 1
id: delve-twice-pays-once
title: With two instances of delve a card still pays for one mana
rules:
  2026-04: ["702.66c"]
players:
  - name: Alex
    battlefield: ["Teval, Arbiter of Virtue", 4 Forest]
    hand: [Hooting Mandrills]
    graveyard: [Grizzly Bears, Hill Giant]
  - name: Bianca
steps:
  - {cast: Hooting Mandrills, by: Alex, pay: [4 Alex's Forest, {delve: Grizzly Bears}], refused: true}
  - {cast: Hooting Mandrills, by: Alex, pay: [4 Alex's Forest, {delve: Grizzly Bears}, {delve: Hill Giant}]}
  - resolve: all
  - expect:
      cards: {Hooting Mandrills: {zone: battlefield}}
