format: 1
id: starting-player-draws
title: The starting player of a multiplayer game draws on the first turn
rules:
  2014-07: ["800.6"]
  2026-04: ["800.7"]
notes: >-
  That holds with or without teams, as long as the game is not Two-Headed Giant.
game: {step: pregame}
players:
  - name: Alex
  - name: Bianca
  - name: Carissa
  - name: Dana
steps:
  - advance: {turn: Alex, step: main-1}
branches:
  - name: free-for-all
    steps:
      - expect:
          players:
            Alex: {hand: 8}
            Bianca: {hand: 7}
  - name: team-vs-team
    game: {variant: team-vs-team, teams: [[Alex, Bianca], [Carissa, Dana]]}
    steps:
      - expect:
          players:
            Alex: {hand: 8}
            Bianca: {hand: 7}
