format: 1
id: monocolored-is-exactly-one-color
title: Ultimate Price can target a green creature but not a two-colored or a colorless one
rules:
  2026-04: ["105.2a"]
players:
  - name: Alex
    hand: [Ultimate Price]
    battlefield: [2 Swamp]
  - name: Bianca
    battlefield: [Grizzly Bears, Watchwolf, Ornithopter]
steps:
  - {cast: Ultimate Price, by: Alex, targets: [Watchwolf], refused: true}
  - {cast: Ultimate Price, by: Alex, targets: [Ornithopter], refused: true}
  - {cast: Ultimate Price, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
