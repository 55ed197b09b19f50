format: 1
id: two-of-an-opponents-things-are-one-crime
title: A spell that targets both an opponent and that player's creature is a crime
rules:
  2026-04: ["700.13"]
players:
  - name: Alex
    battlefield: [Omenport Vigilante, 2 Mountain]
    hand: [Arc Trail]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {cast: Arc Trail, by: Alex, targets: [Bianca, Hill Giant]}
  - resolve: all
  - expect: {cards: {Omenport Vigilante: {keywords: [double strike]}}}
