format: 1
id: crime-targets-an-opponent
title: Targeting an opponent or their things is a crime, and targeting yourself is not
rules:
  2026-04: ["700.13"]
players:
  - name: Alex
    battlefield: [{card: Blood Hustler, as: rogue}, Mountain, Swamp]
    hand: [Shock, Cremate]
  - name: Bianca
    battlefield: [Grizzly Bears]
    graveyard: [Hill Giant]
branches:
  - name: opponent
    steps:
      - {cast: Shock, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect:
          cards: {rogue: {counters: {"+1/+1": 1}}}
  - name: their creature
    steps:
      - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect:
          cards: {rogue: {counters: {"+1/+1": 1}}}
  - name: their graveyard
    steps:
      - {cast: Cremate, by: Alex, targets: [Hill Giant]}
      - resolve: all
      - expect:
          cards: {rogue: {counters: {"+1/+1": 1}}}
  - name: yourself
    steps:
      - {cast: Shock, by: Alex, targets: [Alex]}
      - resolve: all
      - expect:
          cards: {rogue: {counters: {"+1/+1": 0}}}
