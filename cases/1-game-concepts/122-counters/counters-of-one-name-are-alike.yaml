format: 1
id: counters-of-one-name-are-alike
title: Triskelion can spend a +1/+1 counter that a spell put on it
rules:
  2026-04: ["122.1"]
players:
  - name: Alex
    hand: [Battlegrowth]
    battlefield: [Forest, Glorious Anthem, {card: Triskelion, counters: {+1/+1: 0}}]
  - name: Bianca
steps:
  - {activate: Triskelion, by: Alex, targets: [Bianca], refused: true}
  - {cast: Battlegrowth, by: Alex, targets: [Triskelion]}
  - resolve: all
  - {activate: Triskelion, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {life: 19}}}
