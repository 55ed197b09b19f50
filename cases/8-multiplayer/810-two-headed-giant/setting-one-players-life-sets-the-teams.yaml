format: 1
id: setting-one-players-life-sets-the-teams
title: Setting one player's life to 10 takes the team from 25 to 10
rules:
  2026-04: ["810.9c"]
examples: ["810.9c-1"]
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dan]]}
players:
  - name: Alex
    hand: [Magister Sphinx]
    battlefield: [5 Plains, Island, Swamp]
  - name: Bianca
  - name: Carissa
    life: 25
  - name: Dan
steps:
  - {cast: Magister Sphinx, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Carissa]}
  - expect:
      players: {Carissa: {life: 10}, Dan: {life: 10}}
