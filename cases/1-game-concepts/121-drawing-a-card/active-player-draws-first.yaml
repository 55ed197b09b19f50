format: 1
id: active-player-draws-first
title: When each player draws, the active player makes all their draws before the other makes any
rules:
  2026-04: ["121.2c"]
game: {turn: Bianca}
notes: "Each draw is replaced by an optional skip, so the state can be seen when Alex is first asked."
players:
  - name: Alex
    battlefield: [Obstinate Familiar]
  - name: Bianca
    hand: [Vision Skeins]
    battlefield: [2 Island]
steps:
  - {cast: Vision Skeins, by: Bianca}
  - resolve: all
    choices:
      - {by: Alex, accept: false, expect: {players: {Bianca: {hand: 2}, Alex: {hand: 0}}}}
      - {by: Alex, accept: false}
  - expect: {players: {Alex: {hand: 2}}}
