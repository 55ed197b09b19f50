format: 1
id: putting-a-land-uses-up-the-land-play
title: A land put onto the battlefield by Broken Bond leaves the turn's land play unspent
rules:
  2026-04: ["305.4"]
source: https://github.com/phase-rs/phase/issues/2405
notes: >-
  Reported for phase.rs, which counted it as the land play.
players:
  - name: Alex
    hand: [Broken Bond, Plains, Island, Swamp]
    battlefield: [2 Forest]
  - name: Bianca
    battlefield: [Ornithopter]
steps:
  - cast: Broken Bond
    by: Alex
    targets: [Ornithopter]
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Plains]}
  - play: Island
    by: Alex
  - play: Swamp
    by: Alex
    refused: true
  - expect:
      players:
        Alex: {battlefield: [2 Forest, Plains, Island]}
  - advance: {turn: Bianca, step: main-1}
  - advance: {turn: Alex, step: main-1}
  - play: Swamp
    by: Alex
  - expect:
      cards:
        Swamp: {zone: battlefield}
