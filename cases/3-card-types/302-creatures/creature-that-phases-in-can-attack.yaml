format: 1
id: creature-that-phases-in-can-attack
title: A new creature that phases out can attack in the turn in which it phases in
rules:
  2026-04: ["302.6", "702.26d"]
players:
  - name: Alex
    battlefield: [{card: Grizzly Bears, summoning_sick: true}, 2 Island]
    hand: [Reality Ripple]
  - name: Bianca
steps:
  - {cast: Reality Ripple, by: Alex, targets: [Grizzly Bears]}
  - advance: {turn: Alex, step: main-1}
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - expect: {cards: {Grizzly Bears: {attacking: true}}}
