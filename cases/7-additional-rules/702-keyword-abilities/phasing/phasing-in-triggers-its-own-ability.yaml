format: 1
id: phasing-in-triggers-its-own-ability
title: A permanent's "whenever this phases in" ability triggers in the untap step and resolves in the upkeep
rules:
  2026-04: ["702.26c"]
game: {turn: Bianca}
players:
  - name: Alex
    hand: [Reality Ripple]
    battlefield: [Teferi's Imp, 2 Island]
  - name: Bianca
steps:
  - {cast: Reality Ripple, by: Alex, targets: [Teferi's Imp]}
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
  - expect:
      players: {Alex: {hand: 1}}
      cards: {Teferi's Imp: {phased_out: false}, Reality Ripple: {zone: graveyard}}
