format: 1
id: sacrifice-cost-is-paid-though-the-card-is-exiled
title: A sacrifice cost is paid even when Rest in Peace exiles the creature
rules:
  2026-04: ["118.11"]
players:
  - name: Alex
    battlefield: [Mogg Fanatic, Rest in Peace]
  - name: Bianca
steps:
  - {activate: Mogg Fanatic, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {cards: {Mogg Fanatic: {zone: exile}}, players: {Bianca: {life: 19}}}
