format: 1
id: changed-target-is-no-crime
title: A spell that is later aimed at an opponent's creature was not a crime
rules:
  2026-04: ["700.13"]
players:
  - name: Alex
    battlefield: [Omenport Vigilante, Forest]
    hand: [Giant Growth]
  - name: Bianca
    battlefield: [Grizzly Bears, 2 Island]
    hand: [Meddle]
branches:
  - name: changed
    steps:
      - {cast: Giant Growth, by: Alex, targets: [Omenport Vigilante]}
      - {cast: Meddle, by: Bianca, targets: [Giant Growth]}
      - {resolve: all, choices: [{by: Bianca, pick: [Grizzly Bears], if_asked: true}]}
      - expect: {cards: {Grizzly Bears: {power: 5}, Omenport Vigilante: {keywords: []}}}
  - name: as cast
    steps:
      - {cast: Giant Growth, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {cards: {Omenport Vigilante: {keywords: [double strike]}}}
