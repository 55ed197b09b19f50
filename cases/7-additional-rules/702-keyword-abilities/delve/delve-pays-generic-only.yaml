format: 1
id: delve-pays-generic-only
title: Delve pays generic mana and not the coloured part
rules:
  2026-04: ["702.66a"]
players:
  - name: Alex
    battlefield: [Swamp, 5 Plains]
    hand: [Gurmag Angler]
    graveyard: [Grizzly Bears, Hill Giant]
  - name: Bianca
steps:
  - cast: Gurmag Angler
    by: Alex
    pay: [5 Alex's Plains, {delve: Grizzly Bears}, {delve: Hill Giant}]
    refused: true
  - cast: Gurmag Angler
    by: Alex
    pay: [1 Alex's Swamp, 4 Alex's Plains, {delve: Grizzly Bears}, {delve: Hill Giant}]
  - resolve: all
  - expect:
      cards: {Gurmag Angler: {zone: battlefield}}
      players: {Alex: {exile: 2, graveyard: 0}}
