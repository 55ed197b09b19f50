format: 1
id: death-watcher-looks-back
title: A permanent that watches for deaths sees the creatures that are destroyed along with it
rules:
  2026-04: ["603.10", "603.10a"]
examples: ["603.10a-1"]
notes: "Cauldron of Essence stands in for the example's artifact, and watches only its controller's creatures."
players:
  - name: Alex
    hand: [Akroma's Vengeance]
    battlefield: [6 Plains, Cauldron of Essence, Grizzly Bears, Hill Giant]
  - name: Bianca
steps:
  - {cast: Akroma's Vengeance, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {life: 22}}, cards: {Cauldron of Essence: {zone: graveyard}}}
