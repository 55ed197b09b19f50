format: 1
id: team-shares-priority
title: In Two-Headed Giant either player of the active team can cast a creature in the team's main phase
rules:
  2026-04: ["117.6"]
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dan]]}
players:
  - name: Alex
    hand: [Hill Giant]
    battlefield: [4 Mountain]
  - name: Bianca
    hand: [Grizzly Bears]
    battlefield: [2 Forest]
  - name: Carissa
  - name: Dan
steps:
  - {cast: Grizzly Bears, by: Bianca, shows: ["117.6"]}
  - resolve: all
  - {cast: Hill Giant, by: Alex}
  - resolve: all
  - expect:
      game: {step: main-1}
      cards: {Grizzly Bears: {zone: battlefield}, Hill Giant: {zone: battlefield}}
