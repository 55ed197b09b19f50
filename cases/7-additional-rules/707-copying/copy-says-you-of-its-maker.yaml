format: 1
id: copy-says-you-of-its-maker
title: The copy of a spell says "you" of the player who made it
rules:
  2026-04: ["707.10"]
players:
  - {name: Alex, hand: [Divination], battlefield: [3 Island]}
  - {name: Bianca, hand: [Return the Favor], battlefield: [3 Mountain]}
steps:
  - {cast: Divination, by: Alex}
  - {cast: Return the Favor, by: Bianca, targets: [Divination], modes: [1]}
  - resolve: all
  - expect: {players: {Alex: {hand: 2}, Bianca: {hand: 2}}}
