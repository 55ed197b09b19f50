format: 1
id: those-creatures-include-the-ones-already-tapped
title: A creature that was already tapped when Sleep resolved does not untap either
rules:
  2026-04: ["701.26a", "608.2c"]
players:
  - name: Alex
    battlefield: [4 Island]
    hand: [Sleep]
  - name: Bianca
    battlefield: [{card: Grizzly Bears, tapped: true}, Hill Giant]
steps:
  - {cast: Sleep, by: Alex, targets: [Bianca]}
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Grizzly Bears: {tapped: true}, Hill Giant: {tapped: true}}}
