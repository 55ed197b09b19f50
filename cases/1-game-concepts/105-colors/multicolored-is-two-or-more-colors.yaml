format: 1
id: multicolored-is-two-or-more-colors
title: Hero of Precinct One triggers on a hybrid spell of two colors but not on a green or a colorless one
rules:
  2026-04: ["105.2b"]
players:
  - name: Alex
    hand: [Boros Recruit, Grizzly Bears, Ornithopter]
    battlefield: [Hero of Precinct One, Mountain, 2 Forest]
  - name: Bianca
steps:
  - {cast: Ornithopter, by: Alex}
  - resolve: all
  - {cast: Grizzly Bears, by: Alex, pay: [2 Forest]}
  - resolve: all
  - expect: {count: [{token: Human, is: 0}]}
  - {cast: Boros Recruit, by: Alex}
  - resolve: all
  - expect: {count: [{token: Human, is: 1}]}
