format: 1
id: search-although-nothing-can-enter
title: A player may search although what is found can't be put onto the battlefield
rules:
  2026-04: ["701.23g"]
players:
  - name: Alex
    battlefield: [Veteran Explorer, Mountain]
    hand: [Shock]
    library: [Island, Grizzly Bears]
  - name: Bianca
    battlefield: [Worms of the Earth]
steps:
  - {cast: Shock, by: Alex, targets: [Veteran Explorer]}
  - resolve: all
    choices:
      - {by: Alex, accept: true}
      - {by: Alex, pick: [Island], if_asked: true}
      - {by: Bianca, accept: false}
  - expect:
      cards: {Island: {zone: library}}
      players: {Alex: {shuffled: true}}
