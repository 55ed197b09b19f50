format: 1
id: foretell-for-a-later-turn
title: A foretold card is exiled face down at once and can be cast cheaply only in a later turn
rules:
  2026-04: ["702.143a", "702.143b"]
players:
  - name: Alex
    battlefield: [3 Mountain]
    hand: [Demon Bolt]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {special: Demon Bolt, by: Alex, using: foretell}
  - expect:
      cards: {Demon Bolt: {zone: exile, visible_to: [Alex]}}
      game: {stack: 0}
  - {cast: Demon Bolt, by: Alex, targets: [Hill Giant], using: foretell, refused: true}
  - advance: {turn: Bianca, step: upkeep}
  - {cast: Demon Bolt, by: Alex, targets: [Hill Giant], using: foretell}
  - resolve: all
  - expect:
      cards: {Hill Giant: {zone: graveyard}}
