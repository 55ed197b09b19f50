format: 1
id: card-that-has-left-exile-is-no-longer-exiled-with-it
title: Chrome Mox makes no mana once its card has left exile
rules:
  2026-04: ["607.2a", "406.6"]
players:
  - name: Alex
    battlefield: [4 Island]
    hand: [Chrome Mox, Misthollow Griffin]
  - name: Bianca
steps:
  - {cast: Chrome Mox, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Misthollow Griffin], if_asked: true}]}
branches:
  - name: still exiled
    steps:
      - {tap_for_mana: Chrome Mox, by: Alex}
      - expect: {players: {Alex: {mana: U}}}
  - name: cast from exile
    steps:
      - {cast: Misthollow Griffin, by: Alex, pay: [4 Island]}
      - resolve: all
      - {tap_for_mana: Chrome Mox, by: Alex}
      - expect: {players: {Alex: {mana: ""}}, cards: {Misthollow Griffin: {zone: battlefield}}}
