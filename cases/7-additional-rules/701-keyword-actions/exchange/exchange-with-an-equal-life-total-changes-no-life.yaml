format: 1
id: exchange-with-an-equal-life-total-changes-no-life
title: A life total that can't change can still be exchanged with an equal toughness
rules:
  2026-04: ["701.12g", "119.7"]
notes: The Tree's toughness is set to 14, and its counter then adds 1.
players:
  - name: Alex
    battlefield: [{card: Tree of Redemption, counters: {+1/+1: 1}}, Platinum Emperion]
    life: 14
  - name: Bianca
steps:
  - {activate: Tree of Redemption, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {life: 14}}, cards: {Tree of Redemption: {toughness: 15}}}
