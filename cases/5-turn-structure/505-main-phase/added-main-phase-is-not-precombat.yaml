format: 1
id: added-main-phase-is-not-precombat
title: A Saga gets no lore counter in an added main phase, although a combat still follows it
rules:
  2026-04: ["505.1a"]
players:
  - name: Alex
    battlefield: [Aggravated Assault, 5 Mountain, {card: History of Benalia, counters: {lore: 1}}]
  - name: Bianca
steps:
  - {activate: Aggravated Assault, by: Alex}
  - resolve: all
  - advance: end
  - expect:
      cards: {History of Benalia: {counters: {lore: 1}}}
  - advance: {turn: Alex, step: main-1}
  - expect:
      cards: {History of Benalia: {counters: {lore: 2}}}
