format: 1
id: stolen-anthem-works-for-its-new-controller
title: "\"You\" in a static ability is whoever controls its source now"
rules:
  2026-04: ["109.5"]
players:
  - name: Alex
    hand: [Control Magic]
    battlefield: [Grizzly Bears, 4 Island]
  - name: Bianca
    battlefield: [Benalish Marshal, Hill Giant]
steps:
  - {cast: Control Magic, by: Alex, targets: [Benalish Marshal]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 3}, Hill Giant: {power: 3}}}
