format: 1
id: only-the-controller-sees-a-face-down-permanent
title: "A face-down permanent can be looked at by its controller alone, even when that changes"
rules:
  2026-04: ["708.5"]
players:
  - name: Alex
    hand: [Grinning Demon]
    battlefield: [3 Swamp]
  - name: Bianca
    hand: [Blind with Anger]
    battlefield: [4 Mountain]
steps:
  - {cast: Grinning Demon, by: Alex, using: morph}
  - resolve: all
  - expect: {cards: {Grinning Demon: {visible_to: [Alex]}}}
  - {cast: Blind with Anger, by: Bianca, targets: [Grinning Demon]}
  - resolve: all
  - expect: {cards: {Grinning Demon: {visible_to: [Bianca]}}}
