format: 1
id: casting-moves-and-pays
title: Casting puts the card on the stack and pays for it
rules:
  2026-04: ["701.5a"]
players:
  - name: Alex
    battlefield: [2 Forest]
    hand: [Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Grizzly Bears, by: Alex}
  - expect:
      cards: {Grizzly Bears: {zone: stack}}
      players: {Alex: {hand: 0}}
      count: [{is: 2, name: Forest, tapped: true}]
