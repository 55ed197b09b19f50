format: 1
id: only-its-owner-casts-a-commander
title: A player can't cast another's commander from the command zone
rules:
  2026-04: ["903.8"]
game: {variant: commander}
players:
  - {name: Alex, battlefield: [3 Plains, 2 Island], command: [{card: Tobias Andrion, as: mine, commander: true}]}
  - {name: Bianca, command: [{card: Tobias Andrion, as: theirs, commander: true}]}
steps:
  - {cast: theirs, by: Alex, refused: true}
  - {cast: mine, by: Alex}
  - expect: {cards: {mine: {zone: stack}}}
