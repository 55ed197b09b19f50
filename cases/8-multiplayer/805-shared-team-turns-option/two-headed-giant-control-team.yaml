format: 1
id: two-headed-giant-control-team
title: In Two-Headed Giant, controlling a player is controlling her team
rules:
  2024-02: ["805.8"]
  2026-04: ["805.8"]
examples: [two-headed-giant-control-team]
notes: >-
  Mindslaver targets Dana, and Alex decides for Carissa as well until their turn is over.
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dana]]}
players:
  - {name: Alex, battlefield: [Mindslaver, 4 Island]}
  - name: Bianca
  - {name: Carissa, hand: [Forest, Shock], battlefield: [Mountain]}
  - name: Dana
steps:
  - activate: Mindslaver
    by: Alex
    targets: [Dana]
  - advance: {turn: Carissa, step: main-1}
  - play: Forest
    by: Carissa
    decided_by: Alex
  - cast: Shock
    by: Carissa
    decided_by: Alex
    targets: [Dana]
  - resolve: all
  - expect:
      players:
        Carissa: {decided_by: Alex}
        Dana: {decided_by: Alex, life: 28}
  - advance: {turn: Alex, step: upkeep}
  - expect:
      players:
        Carissa: {decided_by: Carissa}
        Dana: {decided_by: Dana}
