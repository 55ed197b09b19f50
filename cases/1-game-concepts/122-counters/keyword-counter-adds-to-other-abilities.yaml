format: 1
id: keyword-counter-adds-to-other-abilities
title: A flying counter adds flying to the abilities that a creature already has
rules:
  2026-04: ["122.1b"]
players:
  - name: Alex
    hand: [Spontaneous Flight]
    battlefield: [Standing Troops, 3 Plains]
  - name: Bianca
steps:
  - {cast: Spontaneous Flight, by: Alex, targets: [Standing Troops]}
  - resolve: all
  - expect: {cards: {Standing Troops: {keywords: [flying, vigilance]}}}
