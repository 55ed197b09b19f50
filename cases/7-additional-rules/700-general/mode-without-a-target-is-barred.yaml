format: 1
id: mode-without-a-target-is-barred
title: A mode with no legal target can't be chosen
rules:
  2026-04: ["700.2a"]
players:
  - name: Alex
    battlefield: [2 Mountain]
    hand: [Abrade]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {cast: Abrade, by: Alex, modes: [2], refused: true}
  - {cast: Abrade, by: Alex, targets: [Hill Giant], modes: [1]}
  - resolve: all
  - expect:
      cards: {Hill Giant: {zone: graveyard}}
