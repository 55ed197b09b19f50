format: 1
id: response-resolves-first
title: Giant Growth cast in response to Shock resolves first and saves the creature, but not the other way round
rules:
  2026-04: ["117.7"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
    hand: [Giant Growth]
    battlefield: [Forest, Grizzly Bears]
branches:
  - name: growth responds
    steps:
      - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
      - {cast: Giant Growth, by: Bianca, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {cards: {Grizzly Bears: {zone: battlefield, damage: 2}}}
  - name: shock responds
    steps:
      - {cast: Giant Growth, by: Bianca, targets: [Grizzly Bears]}
      - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
