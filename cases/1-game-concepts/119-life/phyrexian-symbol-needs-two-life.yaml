format: 1
id: phyrexian-symbol-needs-two-life
title: A player with 1 life can't pay a Phyrexian symbol with life
rules:
  2026-04: ["119.4", "107.4f"]
players:
  - name: Alex
    life: 1
    battlefield: [Mountain]
    hand: [Gut Shot]
  - name: Bianca
steps:
  - {cast: Gut Shot, by: Alex, targets: [Bianca], pay: [{life: 2}], refused: true}
  - {cast: Gut Shot, by: Alex, targets: [Bianca], pay: [Mountain]}
  - expect: {cards: {Gut Shot: {zone: stack}}}
