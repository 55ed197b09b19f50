format: 1
id: commander-is-taken-out-of-the-deck
title: A commander is put from its deck into the command zone before the opening hands are drawn
rules:
  2026-04: ["903.6", "103.2c"]
game: {variant: commander, step: pregame, shuffle: false}
players:
  - name: Alex
    library: [{card: "Isamaru, Hound of Konda", commander: true, as: hound}, 99 Plains]
  - name: Bianca
    library: [{card: "Thalia, Guardian of Thraben", commander: true}, 99 Plains]
steps:
  - advance: upkeep
  - expect: {players: {Alex: {hand: 7, library: 92}}, cards: {hound: {zone: command}}}
