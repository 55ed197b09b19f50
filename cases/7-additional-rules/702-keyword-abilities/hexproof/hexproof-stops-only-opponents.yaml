format: 1
id: hexproof-stops-only-opponents
title: Only its controller can target a creature with hexproof
rules:
  2026-04: ["702.11b"]
players:
  - name: Alex
    battlefield: [Gladecover Scout, Forest]
    hand: [Giant Growth]
  - name: Bianca
    battlefield: [Prodigal Pyromancer, Mountain]
    hand: [Shock]
branches:
  - name: opposing spell
    steps:
      - {cast: Shock, by: Bianca, targets: [Gladecover Scout], refused: true}
      - {cast: Shock, by: Bianca, targets: [Alex]}
      - resolve: all
      - expect:
          players: {Alex: {life: 18}}
  - name: opposing ability
    steps:
      - {activate: Prodigal Pyromancer, by: Bianca, targets: [Gladecover Scout], refused: true}
      - {activate: Prodigal Pyromancer, by: Bianca, targets: [Alex]}
      - resolve: all
      - expect:
          players: {Alex: {life: 19}}
  - name: own spell
    steps:
      - {cast: Giant Growth, by: Alex, targets: [Gladecover Scout]}
      - resolve: all
      - expect:
          cards: {Gladecover Scout: {power: 4, toughness: 4}}
