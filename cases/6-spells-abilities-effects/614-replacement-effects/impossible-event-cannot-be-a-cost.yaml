format: 1
id: impossible-event-cannot-be-a-cost
title: A player whose life total cannot change cannot pay life
rules:
  2026-04: ["614.17b"]
players:
  - name: Alex
    hand: [Unsummon]
    battlefield: [Platinum Emperion, Greed, Swamp, Island]
  - name: Bianca
steps:
  - {activate: Greed, by: Alex, refused: true}
  - {cast: Unsummon, by: Alex, targets: [Platinum Emperion]}
  - resolve: all
  - {activate: Greed, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {life: 18, hand: 2}}}
