format: 1
id: test-of-endurance-reads-the-teams-life
title: Test of Endurance wins for a team with 50 life
rules:
  2026-04: ["810.9a"]
examples: ["810.9a-2"]
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dan]], turn: Carissa, step: end}
players:
  - name: Alex
    life: 50
    battlefield: [Test of Endurance]
  - name: Bianca
  - name: Carissa
  - name: Dan
steps:
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
  - expect:
      game: {over: true}
      players: {Alex: {status: won}, Bianca: {status: won}}
