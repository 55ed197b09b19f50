format: 1
id: ability-can-be-activated-on-opponents-turn-in-response
title: An activated ability can be used on another player's turn with a spell on the stack, and goes on the stack itself
rules:
  2026-04: ["117.1b", "113.3b"]
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: [2 Forest]
  - name: Bianca
    battlefield: [Prodigal Sorcerer]
steps:
  - {cast: Grizzly Bears, by: Alex}
  - {activate: Prodigal Sorcerer, by: Bianca, targets: [Alex]}
  - expect: {game: {stack: 2}, players: {Alex: {life: 20}}}
  - resolve: top
  - expect: {players: {Alex: {life: 19}}, cards: {Grizzly Bears: {zone: stack}}}
