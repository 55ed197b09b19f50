format: 1
id: delve-pays-generic-only
title: Delve pays generic mana and not the coloured part
rules:
  2026-04: ["702.66a"]
players:
  - name: Alex
    battlefield: [Forest, 4 Plains]
    hand: [Hooting Mandrills]
    graveyard: [Grizzly Bears, Hill Giant]
  - name: Bianca
steps:
  - cast: Hooting Mandrills
    by: Alex
    pay: [4 Alex's Plains, {delve: Grizzly Bears}, {delve: Hill Giant}]
    refused: true
  - cast: Hooting Mandrills
    by: Alex
    pay: [1 Alex's Forest, 3 Alex's Plains, {delve: Grizzly Bears}, {delve: Hill Giant}]
  - resolve: all
  - expect:
      cards: {Hooting Mandrills: {zone: battlefield}}
      players: {Alex: {exile: 2, graveyard: 0}}
