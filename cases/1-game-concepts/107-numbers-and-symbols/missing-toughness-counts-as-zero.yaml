format: 1
id: missing-toughness-counts-as-zero
title: A permanent that has stopped being a creature gives 0 for "its toughness"
rules:
  2026-04: ["107.2"]
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: [Angelic Chorus, 2 Forest]
  - name: Bianca
    battlefield: [Soul Sculptor, 2 Plains]
steps:
  - {cast: Grizzly Bears, by: Alex}
  - resolve: top
  - {activate: Soul Sculptor, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {types: [Enchantment]}}
      players: {Alex: {life: 20}}
