format: 1
id: surveil-with-no-library-still-triggers
title: Surveilling with an empty library still counts
rules:
  2026-04: ["701.25d"]
players:
  - name: Alex
    battlefield: [{card: "Matoya, Archon Elder", as: matoya}, 4 Plains]
    hand: [Shore Lurker]
    library: []
  - name: Bianca
steps:
  - {cast: Shore Lurker, by: Alex}
  - resolve: top
  - resolve: top
  - expect:
      count: [{zone: stack, ability: matoya, is: 1}]
