format: 1
id: monocolored-is-exactly-one-color
title: Sultai Charm's first mode can target a green creature but not a two-colored or a colorless one
rules:
  2026-04: ["105.2a"]
players:
  - name: Alex
    hand: [Sultai Charm]
    battlefield: [Swamp, Forest, Island]
  - name: Bianca
    battlefield: [Grizzly Bears, Watchwolf, Ornithopter]
steps:
  - {cast: Sultai Charm, by: Alex, modes: [1], targets: [Watchwolf], refused: true}
  - {cast: Sultai Charm, by: Alex, modes: [1], targets: [Ornithopter], refused: true}
  - {cast: Sultai Charm, by: Alex, modes: [1], targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
