format: 1
id: departed-target-is-ignored
title: A spell whose target has left the battlefield no longer targets a creature
rules:
  2026-04: ["115.9b"]
players:
  - name: Alex
    hand: [Shock, Unsummon]
    battlefield: [Mountain, Island]
  - name: Bianca
    battlefield: [Island, Fugitive Droid, Grizzly Bears]
steps:
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
branches:
  - name: still there
    steps:
      - {activate: Fugitive Droid, by: Bianca, targets: [Shock]}
      - resolve: all
      - expect: {cards: {Grizzly Bears: {zone: battlefield}}}
  - name: gone
    steps:
      - {cast: Unsummon, by: Alex, targets: [Grizzly Bears]}
      - resolve: top
      - {activate: Fugitive Droid, by: Bianca, targets: [Shock], refused: true}
