format: 1
id: phased-out-permanent-is-not-moved-by-its-own-ability
title: An ability on the stack can't return its source to hand once that has phased out
rules:
  2026-04: ["702.26b"]
players:
  - name: Alex
    battlefield: [Blinking Spirit]
  - name: Bianca
    hand: [Reality Ripple]
    battlefield: [2 Island]
steps:
  - {activate: Blinking Spirit, by: Alex}
  - {cast: Reality Ripple, by: Bianca, targets: [Blinking Spirit]}
  - resolve: all
  - expect:
      cards: {Blinking Spirit: {phased_out: true}}
      players: {Alex: {hand: 0}}
