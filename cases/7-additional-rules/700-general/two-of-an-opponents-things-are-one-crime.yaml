format: 1
id: two-of-an-opponents-things-are-one-crime
title: A spell that targets both an opponent and that player's creature is a crime
rules:
  2026-04: ["700.13"]
players:
  - name: Alex
    battlefield: [Omenport Vigilante, 3 Mountain]
    hand: [Arc Lightning]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {cast: Arc Lightning, by: Alex, targets: [Bianca, Hill Giant], divide: [2, 1]}
  - resolve: all
  - expect: {cards: {Omenport Vigilante: {keywords: [double strike]}}}
