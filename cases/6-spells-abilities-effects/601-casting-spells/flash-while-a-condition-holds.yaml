format: 1
id: flash-while-a-condition-holds
title: Crashing Tide can be cast in the upkeep only by a player who controls a Merfolk
rules:
  2026-04: ["601.3d"]
game: {step: upkeep}
players:
  - name: Alex
    hand: [Crashing Tide]
    battlefield: [3 Island, Coral Merfolk]
  - name: Bianca
    hand: [Shock]
    battlefield: [Grizzly Bears, Mountain]
branches:
  - name: with a Merfolk
    steps:
      - {cast: Crashing Tide, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {cards: {Grizzly Bears: {zone: hand}}}
  - name: without one
    steps:
      - {cast: Shock, by: Bianca, targets: [Coral Merfolk]}
      - resolve: all
      - {cast: Crashing Tide, by: Alex, targets: [Grizzly Bears], refused: true}
