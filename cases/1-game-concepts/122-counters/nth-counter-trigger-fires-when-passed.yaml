format: 1
id: nth-counter-trigger-fires-when-passed
title: Midnight Clock triggers when it goes from eleven hour counters straight to thirteen
rules:
  2026-04: ["122.7"]
players:
  - name: Alex
    battlefield: [{card: Midnight Clock, counters: {hour: 11}}, Doubling Season, 3 Island]
  - name: Bianca
steps:
  - {activate: Midnight Clock, by: Alex, ability: hour counter, pay: [3 Island]}
  - resolve: all
  - expect: {cards: {Midnight Clock: {zone: exile}}, players: {Alex: {hand: 7}}}
