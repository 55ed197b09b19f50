format: 1
id: instructions-follow-the-written-order
title: "Careful Study draws before it discards, so the new cards can be discarded"
rules:
  2026-04: ["608.2c"]
players:
  - name: Alex
    hand: [Careful Study, Swamp]
    battlefield: [Island]
    library: [Forest, Mountain, Plains]
  - name: Bianca
steps:
  - {cast: Careful Study, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Forest, Mountain]}]}
  - expect: {players: {Alex: {hand: [Swamp], graveyard: [Forest, Mountain, Careful Study]}}}
