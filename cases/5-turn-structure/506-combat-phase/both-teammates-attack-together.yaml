format: 1
id: both-teammates-attack-together
title: In Two-Headed Giant both players of the active team attack in the same combat
rules:
  2026-04: ["506.2b"]
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dan]]}
players:
  - name: Alex
    battlefield: [Hill Giant]
  - name: Bianca
    battlefield: [Grizzly Bears]
  - name: Carissa
  - name: Dan
steps:
  - {attack: {Hill Giant: Carissa}, by: Alex}
  - {attack: {Grizzly Bears: Dan}, by: Bianca}
  - advance: end-combat
  - expect:
      players: {Carissa: {life: 25}}
