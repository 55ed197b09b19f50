format: 1
id: forbidden-search-cannot-be-chosen-for-its-shuffle
title: A player who can't search can't take up "you may search", and so does not shuffle
rules:
  2026-04: ["608.2d"]
players:
  - name: Alex
    battlefield: [Mindlock Orb, 2 Forest]
    hand: [Sylvan Ranger]
  - name: Bianca
steps:
  - {cast: Sylvan Ranger, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}]}
  - expect: {players: {Alex: {shuffled: false}}, cards: {Sylvan Ranger: {zone: battlefield}}}
