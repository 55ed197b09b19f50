format: 1
id: half-your-life-is-half-the-teams
title: Lurking Evil costs 6 of a team's 11 life
rules:
  2026-04: ["810.9a"]
examples: ["810.9a-3"]
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dan]]}
players:
  - name: Alex
    life: 11
    battlefield: [Lurking Evil]
  - name: Bianca
  - name: Carissa
  - name: Dan
steps:
  - {activate: Lurking Evil, by: Alex}
  - expect:
      players: {Alex: {life: 5}, Bianca: {life: 5}}
