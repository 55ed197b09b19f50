format: 1
id: hexproof-stops-only-opponents
title: Only its controller can target a creature with hexproof
rules:
  2026-04: ["702.11b"]
players:
  - name: Alex
    battlefield: [Cold-Water Snapper, Forest]
    hand: [Giant Growth]
  - name: Bianca
    battlefield: [Prodigal Pyromancer, Mountain]
    hand: [Shock]
branches:
  - name: opposing spell
    steps:
      - {cast: Shock, by: Bianca, targets: [Cold-Water Snapper], refused: true}
      - {cast: Shock, by: Bianca, targets: [Alex]}
      - resolve: all
      - expect:
          players: {Alex: {life: 18}}
  - name: opposing ability
    steps:
      - {activate: Prodigal Pyromancer, by: Bianca, targets: [Cold-Water Snapper], refused: true}
      - {activate: Prodigal Pyromancer, by: Bianca, targets: [Alex]}
      - resolve: all
      - expect:
          players: {Alex: {life: 19}}
  - name: own spell
    steps:
      - {cast: Giant Growth, by: Alex, targets: [Cold-Water Snapper]}
      - resolve: all
      - expect:
          cards: {Cold-Water Snapper: {power: 7, toughness: 8}}
