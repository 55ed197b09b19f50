format: 1
id: action-on-many-objects-is-simultaneous
title: "Day of Judgment destroys all creatures together, so Vengeful Bloodwitch sees both of its companions die"
rules:
  2026-04: ["608.2f"]
players:
  - name: Alex
    hand: [Day of Judgment]
    battlefield: [4 Plains, Grizzly Bears, Vengeful Bloodwitch, Hill Giant]
  - name: Bianca
steps:
  - {cast: Day of Judgment, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {life: 23}, Bianca: {life: 17}}}
