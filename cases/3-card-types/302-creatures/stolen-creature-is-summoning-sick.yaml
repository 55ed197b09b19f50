format: 1
id: stolen-creature-is-summoning-sick
title: A creature can't attack in the turn in which its controller gained control of it
rules:
  2026-04: ["302.6"]
players:
  - name: Alex
    hand: [Persuasion]
    battlefield: [Grizzly Bears, 5 Island]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {cast: Persuasion, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - {attack: {Hill Giant: Bianca}, by: Alex, refused: true}
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - advance: {turn: Alex, step: main-1}
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - expect:
      cards: {Hill Giant: {attacking: true}}
