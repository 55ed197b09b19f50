format: 1
id: day-needs-two-spells
title: Night becomes day after two spells by the active player, and not after one each
rules:
  2026-04: ["731.2b"]
game: {daytime: night}
players:
  - {name: Alex, hand: [Memnite, Ornithopter]}
  - {name: Bianca, hand: [Shock], battlefield: [Mountain]}
steps:
  - {cast: Memnite, by: Alex}
  - resolve: all
branches:
  - name: one each
    steps:
      - {cast: Shock, by: Bianca, targets: [Alex]}
      - resolve: all
      - advance: {turn: Bianca, step: upkeep}
      - expect: {game: {daytime: night}}
  - name: two
    steps:
      - {cast: Ornithopter, by: Alex}
      - resolve: all
      - advance: {turn: Bianca, step: upkeep}
      - expect: {game: {daytime: day}}
