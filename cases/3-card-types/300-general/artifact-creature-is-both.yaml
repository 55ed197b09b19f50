format: 1
id: artifact-creature-is-both
title: An artifact creature can be hit by what affects artifacts and by what affects creatures
rules:
  2026-04: ["300.2"]
players:
  - name: Alex
    hand: [Shatter, Unsummon]
    battlefield: [2 Mountain, Island]
  - name: Bianca
    battlefield: [Ornithopter]
branches:
  - name: as-an-artifact
    steps:
      - {cast: Shatter, by: Alex, targets: [Ornithopter]}
      - resolve: all
      - expect:
          cards: {Ornithopter: {zone: graveyard}}
  - name: as-a-creature
    steps:
      - {cast: Unsummon, by: Alex, targets: [Ornithopter]}
      - resolve: all
      - expect:
          cards: {Ornithopter: {zone: hand}}
