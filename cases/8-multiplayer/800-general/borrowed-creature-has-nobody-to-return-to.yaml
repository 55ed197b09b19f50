format: 1
id: borrowed-creature-has-nobody-to-return-to
title: A borrowed creature is exiled when the loan ends, if its default controller has left
rules:
  2014-07: ["800.4c"]
  2026-04: ["800.4c"]
notes: >-
  The Angel entered under Alex's control. It survives his leaving because Carissa has it then. When
  Act of Treason wears off it goes to exile, not to Bianca who owns it.
players:
  - {name: Alex, hand: [Bribery], battlefield: [5 Island]}
  - {name: Bianca, library: [Serra Angel, 5 Forest]}
  - {name: Carissa, hand: [Act of Treason], battlefield: [3 Mountain]}
steps:
  - cast: Bribery
    by: Alex
    targets: [Bianca]
  - resolve: all
    choices:
      - {by: Alex, pick: [Serra Angel]}
  - advance: {turn: Carissa, step: main-1}
  - cast: Act of Treason
    by: Carissa
    targets: [Serra Angel]
  - resolve: all
  - concede: Alex
  - expect:
      cards:
        Serra Angel: {zone: battlefield, controller: Carissa}
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      cards:
        Serra Angel: {zone: exile}
