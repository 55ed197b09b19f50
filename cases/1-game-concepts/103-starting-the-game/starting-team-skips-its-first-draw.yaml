format: 1
id: starting-team-skips-its-first-draw
title: In Two-Headed Giant neither player of the starting team draws on the first turn, and the other team does on theirs
rules:
  2026-04: ["103.8b"]
game: {step: pregame, variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dan]]}
players:
  - name: Alex
    library: [60 Forest]
  - name: Bianca
    library: [60 Island]
  - name: Carissa
    library: [60 Mountain]
  - name: Dan
    library: [60 Swamp]
steps:
  - advance: main-1
  - expect: {players: {Alex: {hand: 7}, Bianca: {hand: 7}}}
  - advance: {turn: Carissa, step: main-1}
  - expect: {players: {Carissa: {hand: 8}, Dan: {hand: 8}}}
