format: 1
id: leyline-may-stay-in-hand
title: A player need not begin the game with a Leyline on the battlefield
rules:
  2026-04: ["103.6a"]
game: {step: pregame, shuffle: false}
players:
  - {name: Alex, library: [Leyline of the Void, 19 Plains]}
  - {name: Bianca}
steps:
  - {advance: upkeep, choices: [{by: Alex, accept: false}]}
  - expect: {cards: {Leyline of the Void: {zone: hand}}}
