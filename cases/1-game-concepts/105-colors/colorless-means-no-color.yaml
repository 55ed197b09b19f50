format: 1
id: colorless-means-no-color
title: Tomb of the Spirit Dragon counts a creature with no color and not a colored artifact creature
rules:
  2026-04: ["105.2c"]
players:
  - name: Alex
    battlefield: [Tomb of the Spirit Dragon, 2 Plains, Ornithopter, Memnite, Dockworker Drone]
  - name: Bianca
steps:
  - {activate: Tomb of the Spirit Dragon, by: Alex, ability: life, pay: [2 Plains]}
  - resolve: all
  - expect: {players: {Alex: {life: 22}}}
