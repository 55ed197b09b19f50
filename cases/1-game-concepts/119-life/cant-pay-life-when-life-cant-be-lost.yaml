format: 1
id: cant-pay-life-when-life-cant-be-lost
title: A player whose life total can't change can't pay life
rules:
  2026-04: ["119.8"]
players:
  - name: Alex
    battlefield: [Platinum Emperion, Greed, Swamp]
  - name: Bianca
    hand: [Shatter]
    battlefield: [2 Mountain]
steps:
  - {activate: Greed, by: Alex, refused: true}
  - {cast: Shatter, by: Bianca, targets: [Platinum Emperion]}
  - resolve: all
  - {activate: Greed, by: Alex}
  - expect: {players: {Alex: {life: 18}}}
