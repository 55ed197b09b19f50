format: 1
id: your-team-includes-teammates
title: Rushblade Commander gives haste to a teammate's Warrior and not to an opponent's
rules:
  2026-04: ["102.4"]
game: {variant: two-headed-giant, teams: [[Alex, Bianca], [Carissa, Dan]]}
players:
  - name: Alex
    battlefield: [Rushblade Commander]
  - name: Bianca
    battlefield: [Goblin Piker]
  - name: Carissa
    battlefield: [Elvish Warrior]
  - name: Dan
steps:
  - expect: {cards: {Goblin Piker: {keywords: [haste]}, Elvish Warrior: {keywords: []}}}
