format: 1
id: bribery-gives-lasting-control
title: The player who puts another's card onto the battlefield controls it, turn after turn
rules:
  2008-10: ["214.4"]
  2026-04: ["110.2"]
players:
  - name: Alex
    hand: [Bribery]
    battlefield: [5 Island]
  - name: Bianca
    library: [Serra Angel, Hill Giant, Forest]
steps:
  - cast: Bribery
    by: Alex
    targets: [Bianca]
  - resolve: all
    choices:
      - {by: Alex, pick: [Serra Angel]}
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      cards:
        Serra Angel: {zone: battlefield, controller: Alex, owner: Bianca}
