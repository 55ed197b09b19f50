format: 1
id: one-teammates-two-spells-bring-the-day
title: With shared turns it becomes day if one teammate cast two spells, though the other cast only one
rules:
  2026-04: ["731.2b", "502.2a"]
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Donald]], daytime: night}
players:
  - name: Alex
    hand: [Ornithopter, Memnite]
  - name: Bianca
    hand: [Phyrexian Walker]
  - name: Carissa
  - name: Donald
steps:
  - {cast: Ornithopter, by: Alex}
  - resolve: all
  - {cast: Memnite, by: Alex}
  - resolve: all
  - {cast: Phyrexian Walker, by: Bianca}
  - advance: {turn: Carissa, step: upkeep}
  - expect: {game: {daytime: day}}
