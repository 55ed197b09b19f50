format: 1
id: only-the-chosen-half-is-judged
title: Naming one half of a split card stops that half alone
rules:
  2026-04: ["709.3a", "709.4a"]
players:
  - name: Alex
    battlefield: [Plains, Island]
    hand: [Meddling Mage]
  - name: Bianca
    battlefield: [2 Mountain, Island]
    hand: [Fire]
steps:
  - {cast: Meddling Mage, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, name: Fire}
  - {cast: Fire, by: Bianca, targets: [Alex], face: Fire, divide: [2], refused: true}
  - {cast: Fire, by: Bianca, targets: [Meddling Mage], face: Ice}
  - resolve: all
  - expect:
      cards: {Meddling Mage: {tapped: true}}
