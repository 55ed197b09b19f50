format: 1
id: keyword-counter-adds-to-other-abilities
title: A flying counter adds flying to the abilities that a creature already has
rules:
  2026-04: ["122.1b"]
players:
  - name: Alex
    hand: [Wing It]
    battlefield: [Standing Troops, 2 Plains]
  - name: Bianca
steps:
  - {cast: Wing It, by: Alex, targets: [Standing Troops]}
  - {resolve: all, choices: [{by: Alex, pick: []}]}
  - expect: {cards: {Standing Troops: {keywords: [flying, vigilance]}}}
