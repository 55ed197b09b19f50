format: 1
id: another-target-of-a-trigger-must-differ
title: A trigger's "another target creature" can't be its first target again
rules:
  2026-04: ["115.3"]
players:
  - name: Alex
    hand: [{card: "Itzquinth, Firstborn of Gishath", as: dinosaur}]
    battlefield: [2 Mountain, 2 Forest]
  - name: Bianca
    battlefield: [Grizzly Bears, Hill Giant]
steps:
  - {cast: dinosaur, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true}
      - {by: Alex, pick: [dinosaur], if_asked: true}
      - {by: Alex, pick: [Grizzly Bears], offered: [Grizzly Bears, Hill Giant]}
  - expect:
      cards: {Grizzly Bears: {zone: graveyard}}
