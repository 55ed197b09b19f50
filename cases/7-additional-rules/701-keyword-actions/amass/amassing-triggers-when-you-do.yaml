format: 1
id: amassing-triggers-when-you-do
title: After "amass Orcs 2", "when you do" triggers and goes by the Army's power
rules:
  2026-04: ["701.47a", "701.47c"]
players:
  - name: Alex
    hand: [Foray of Orcs]
    battlefield: [4 Mountain]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {cast: Foray of Orcs, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant], if_asked: true}]}
  - expect: {cards: {Hill Giant: {damage: 2}}}
