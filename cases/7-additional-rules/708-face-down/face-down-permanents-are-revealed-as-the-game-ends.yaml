format: 1
id: face-down-permanents-are-revealed-as-the-game-ends
title: At the end of the game a face-down permanent is revealed to everyone
rules:
  2026-04: ["708.9"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain, {card: Skirk Marauder, face_down: true}]
  - name: Bianca
    life: 2
steps:
  - expect: {cards: {Skirk Marauder: {visible_to: [Alex]}}}
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      game: {over: true}
      cards: {Skirk Marauder: {visible_to: [Alex, Bianca]}}
