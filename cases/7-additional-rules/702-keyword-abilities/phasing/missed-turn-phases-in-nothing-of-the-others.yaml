format: 1
id: missed-turn-phases-in-nothing-of-the-others
title: A departed player's missed turn does not bring back what another player has phased out
rules:
  2026-04: ["702.26n"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, 2 Island]
    hand: [Reality Ripple]
  - name: Bianca
  - name: Carissa
steps:
  - {cast: Reality Ripple, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - concede: Bianca
  - advance: {turn: Carissa, step: upkeep}
  - expect: {cards: {Grizzly Bears: {phased_out: true}}}
  - advance: {turn: Alex, step: upkeep}
  - expect: {cards: {Grizzly Bears: {phased_out: false}}}
