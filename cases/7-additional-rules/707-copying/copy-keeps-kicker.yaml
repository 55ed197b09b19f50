format: 1
id: copy-keeps-kicker
title: The copy of a kicked spell is kicked, and belongs to the player who made it
rules:
  2026-04: ["707.10"]
players:
  - {name: Alex, hand: [Burst Lightning], battlefield: [5 Mountain]}
  - {name: Bianca, hand: [Return the Favor], battlefield: [3 Mountain]}
steps:
  - {cast: Burst Lightning, by: Alex, targets: [Bianca], choices: [{by: Alex, accept: true}]}
  - {cast: Return the Favor, by: Bianca, targets: [Burst Lightning], modes: [1]}
  - {resolve: all, choices: [{by: Bianca, accept: true}, {by: Bianca, pick: [Alex]}]}
  - expect: {players: {Alex: {life: 16}, Bianca: {life: 16}}}
