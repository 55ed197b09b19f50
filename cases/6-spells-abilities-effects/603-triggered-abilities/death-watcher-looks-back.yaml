format: 1
id: death-watcher-looks-back
title: A permanent that watches for deaths sees the creatures that are destroyed along with it
rules:
  2026-04: ["603.10", "603.10a"]
examples: ["603.10a-1"]
notes: Moonlit Wake is an enchantment with the ability that the rulebook gives to an artifact.
players:
  - name: Alex
    hand: [Akroma's Vengeance]
    battlefield: [6 Plains, Moonlit Wake, Grizzly Bears]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {cast: Akroma's Vengeance, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {life: 22}}, cards: {Moonlit Wake: {zone: graveyard}}}
