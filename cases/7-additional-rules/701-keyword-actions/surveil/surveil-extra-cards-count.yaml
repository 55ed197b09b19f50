format: 1
id: surveil-extra-cards-count
title: Extra cards looked at while surveilling may go to the graveyard too
rules:
  2026-04: ["701.25b"]
players:
  - name: Alex
    battlefield: [Enhanced Surveillance, Island]
    hand: [Consider]
    library: [Grizzly Bears, Hill Giant, Craw Wurm, Shock]
  - name: Bianca
steps:
  - {cast: Consider, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Grizzly Bears, Craw Wurm]}
  - expect:
      cards: {Craw Wurm: {zone: graveyard}}
      players: {Alex: {hand: [Hill Giant], library: [Shock]}}
