format: 1
id: waterbending-can-be-paid-during-a-resolution
title: "\"Unless you waterbend\" can be paid by tapping creatures as the spell resolves"
rules:
  2026-04: ["701.67a"]
players:
  - name: Alex
    hand: [Waterbending Lesson]
    battlefield: [Grizzly Bears, Hill Giant, 4 Island]
  - name: Bianca
steps:
  - {cast: Waterbending Lesson, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true, pay: [{waterbend: Grizzly Bears}, {waterbend: Hill Giant}]}
  - expect: {players: {Alex: {hand: 3}}, cards: {Grizzly Bears: {tapped: true}}}
