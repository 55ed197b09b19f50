format: 1
id: two-headed-giant-shares-an-extra-turn
title: In Two-Headed Giant, one player's extra turn is the team's
rules:
  2024-02: ["805.8"]
  2026-04: ["805.8"]
notes: >-
  Time Warp targets Bianca. The next turn is her team's, and Alex draws in it too. There is only one
  such turn.
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dana]]}
players:
  - {name: Alex, hand: [Time Warp], battlefield: [5 Island]}
  - name: Bianca
  - name: Carissa
  - name: Dana
steps:
  - cast: Time Warp
    by: Alex
    targets: [Bianca]
  - advance: {turn: next, step: main-1}
  - expect:
      players:
        Alex: {hand: 1}
        Bianca: {hand: 1}
        Carissa: {hand: 0}
        Dana: {hand: 0}
  - advance: {turn: next, step: upkeep}
  - expect:
      game: {turn: Carissa}
