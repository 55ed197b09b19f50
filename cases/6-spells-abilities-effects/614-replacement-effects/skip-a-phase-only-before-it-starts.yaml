format: 1
id: skip-a-phase-only-before-it-starts
title: Moment of Silence skips a combat phase that has not begun, but not one that has
rules:
  2008-10: ["419.6e"]
  2026-04: ["614.10"]
players:
  - name: Alex
    battlefield: [Grizzly Bears]
  - name: Bianca
    hand: [Moment of Silence]
    battlefield: [Plains]
steps:
  - cast: Moment of Silence
    by: Bianca
    targets: [Alex]
  - resolve: all
branches:
  - name: before-combat
    steps:
      - pass: Alex
      - pass: Bianca
      - expect:
          game: {turn: Alex, step: main-2}
  - name: during-combat
    game: {step: begin-combat}
    steps:
      - attack: {Grizzly Bears: Bianca}
        by: Alex
      - advance: end-combat
      - expect:
          players:
            Bianca: {life: 18}
