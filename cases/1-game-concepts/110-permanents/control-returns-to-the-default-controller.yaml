format: 1
id: control-returns-to-the-default-controller
title: When Act of Treason wears off, the creature goes back to the player it entered under, not its owner
rules:
  2008-10: ["214.4"]
  2026-04: ["110.2"]
players:
  - name: Alex
    hand: [Bribery]
    battlefield: [5 Island]
  - name: Bianca
    hand: [Act of Treason]
    battlefield: [3 Mountain]
    library: [Serra Angel, 3 Forest]
setup:
  - cast: Bribery
    by: Alex
    targets: [Bianca]
  - resolve: all
    choices:
      - {by: Alex, pick: [Serra Angel], if_asked: true}
  - advance: {turn: Bianca, step: main-1}
  - cast: Act of Treason
    by: Bianca
    targets: [Serra Angel]
  - resolve: all
  - expect:
      cards:
        Serra Angel: {controller: Bianca}
steps:
  - advance: {turn: Alex, step: upkeep}
  - expect:
      cards:
        Serra Angel: {zone: battlefield, controller: Alex}
