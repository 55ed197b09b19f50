format: 1
id: trample-over-a-departed-planeswalker
title: With trample over planeswalkers, the damage goes to the player once the planeswalker is gone
rules:
  2026-04: ["702.19e"]
players:
  - name: Alex
    battlefield: [{card: "Thrasta, Tempest's Roar", as: dinosaur}, Mountain]
    hand: [Lightning Bolt]
  - name: Bianca
    battlefield: [Jace Beleren]
steps:
  - {attack: {dinosaur: Jace Beleren}, by: Alex}
  - {cast: Lightning Bolt, by: Alex, targets: [Jace Beleren]}
  - resolve: all
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 13}}
