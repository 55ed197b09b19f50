format: 1
id: two-headed-giant-controller-sees-both-hands
title: In Two-Headed Giant, a player's controller sees her teammate's hand too
rules:
  2024-02: ["805.8", "720.4"]
  2026-04: ["805.8", "723.4"]
examples: [two-headed-giant-control-team]
notes: >-
  Carissa and Dana may see each other's hands in any case. Alex joins them, and his teammate Bianca
  does not.
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dana]]}
players:
  - {name: Alex, battlefield: [Mindslaver, 4 Island]}
  - name: Bianca
  - {name: Carissa, hand: [Fog]}
  - {name: Dana, hand: [Shock]}
steps:
  - activate: Mindslaver
    by: Alex
    targets: [Carissa]
  - advance: {turn: Carissa, step: upkeep}
  - expect:
      players:
        Dana: {decided_by: Alex}
      cards:
        Fog: {visible_to: [Alex, Carissa, Dana]}
        Shock: {visible_to: [Alex, Carissa, Dana]}
