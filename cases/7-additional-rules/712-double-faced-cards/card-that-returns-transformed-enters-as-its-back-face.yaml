format: 1
id: card-that-returns-transformed-enters-as-its-back-face
title: A creature card that returns transformed as an Equipment is not a creature entering
rules:
  2026-04: ["712.14a", "614.12"]
players:
  - name: Alex
    battlefield: [Harvest Hand, Mountain]
    hand: [Shock]
  - name: Bianca
    battlefield: [Containment Priest]
steps:
  - {cast: Shock, by: Alex, targets: [Harvest Hand]}
  - resolve: all
  - expect: {cards: {Harvest Hand: {zone: battlefield, transformed: true}}}
