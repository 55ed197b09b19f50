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
    battlefield: [Plains]
    hand: [Swift Reconfiguration]
steps:
  - {cast: Grizzly Bears, by: Alex}
  - resolve: top
  - {cast: Swift Reconfiguration, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {types: [Artifact]}}
      players: {Alex: {life: 20}}
