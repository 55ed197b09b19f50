format: 1
id: no-convoke-with-controlled-creatures
title: A controller cannot convoke his own spell with the controlled player's creatures
rules:
  2024-02: ["720.5a"]
  2026-04: ["723.5a"]
examples: [no-convoke-with-controlled-creatures]
notes: >-
  Bianca's Bears are still hers. The same spell can be cast with two creatures that Alex controls.
players:
  - name: Alex
    hand: [Stoke the Flames]
    battlefield: [Mindslaver, 4 Island, 2 Mountain, Hill Giant, Craw Wurm]
  - {name: Bianca, battlefield: [Runeclaw Bear, Grizzly Bears]}
steps:
  - activate: Mindslaver
    by: Alex
    targets: [Bianca]
    pay: [4 Island]
  - advance: {turn: Bianca, step: upkeep}
  - cast: Stoke the Flames
    by: Alex
    targets: [Bianca]
    pay: [2 Mountain, {convoke: Runeclaw Bear}, {convoke: Grizzly Bears}]
    refused: true
  - cast: Stoke the Flames
    by: Alex
    targets: [Bianca]
    pay: [2 Mountain, {convoke: Hill Giant}, {convoke: Craw Wurm}]
  - resolve: all
  - expect:
      players:
        Bianca: {life: 16}
      cards:
        Runeclaw Bear: {tapped: false}
        Grizzly Bears: {tapped: false}
