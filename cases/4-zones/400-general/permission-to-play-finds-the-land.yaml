format: 1
id: permission-to-play-finds-the-land
title: A land played through Serra Paragon gains the ability that exiles it
rules:
  2026-04: ["400.7i"]
players:
  - name: Alex
    hand: [Stone Rain]
    battlefield: [Serra Paragon, 3 Mountain]
    graveyard: [Forest]
  - name: Bianca
steps:
  - {play: Forest, by: Alex}
  - {cast: Stone Rain, by: Alex, targets: [Forest], pay: [3 Mountain]}
  - resolve: all
  - expect:
      cards: {Forest: {zone: exile}}
      players: {Alex: {life: 22}}
