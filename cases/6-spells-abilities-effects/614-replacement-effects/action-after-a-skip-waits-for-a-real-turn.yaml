format: 1
id: action-after-a-skip-waits-for-a-real-turn
title: Time Vault stays tapped between turns, so it can skip two turns in a row
rules:
  2008-10: ["419.6g"]
  2026-04: ["614.10b"]
notes: >-
  Alex has an extra turn and then his own. Skipping the first does not untap the Vault until some
  turn really begins, so it is still tapped when the second would begin, and he may skip that too.
game: {turn: Bianca}
players:
  - name: Alex
    battlefield: [{card: Time Vault, tapped: true}]
  - name: Bianca
    hand: [Time Warp]
    battlefield: [5 Island]
steps:
  - cast: Time Warp
    by: Bianca
    targets: [Alex]
  - resolve: all
  - advance: {turn: next, step: upkeep}
    choices:
      - {by: Alex, accept: true}
      - {by: Alex, accept: true}
  - expect:
      game: {turn: Bianca}
      cards:
        Time Vault: {tapped: false}
