format: 1
id: unfinished-casting-is-undone
title: "A spell whose cost can be paid only in part is not cast, and nothing is spent"
rules:
  2026-04: ["601.2", "601.2h"]
players:
  - name: Alex
    hand: [Hill Giant, Mountain]
    battlefield: [3 Plains]
  - name: Bianca
steps:
  - {cast: Hill Giant, by: Alex, refused: true}
  - expect: {cards: {Hill Giant: {zone: hand}}, count: [{tapped: true, is: 0}], game: {stack: 0}}
  - {play: Mountain, by: Alex}
  - {cast: Hill Giant, by: Alex}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: battlefield}}}
