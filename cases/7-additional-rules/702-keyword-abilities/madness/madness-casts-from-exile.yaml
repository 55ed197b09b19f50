format: 1
id: madness-casts-from-exile
title: A discarded card with madness is exiled, then cast for its madness cost or put in the graveyard
rules:
  2026-04: ["702.35a", "702.35b"]
players:
  - name: Alex
    battlefield: [3 Swamp]
    hand: [Mind Rot]
  - name: Bianca
    battlefield: [Mountain]
    hand: [Fiery Temper]
steps:
  - {cast: Mind Rot, by: Alex, targets: [Bianca]}
  - resolve: top
  - expect:
      cards: {Fiery Temper: {zone: exile}}
      game: {stack: 1}
branches:
  - name: cast
    steps:
      - resolve: all
        choices:
          - {by: Bianca, accept: true, if_asked: true}
          - {by: Bianca, cast: Fiery Temper, targets: [Alex]}
      - expect:
          players: {Alex: {life: 17}}
          cards: {Fiery Temper: {zone: graveyard}, Mountain: {tapped: true}}
  - name: declined
    steps:
      - resolve: all
        choices:
          - {by: Bianca, accept: false}
      - expect:
          players: {Alex: {life: 20}}
          cards: {Fiery Temper: {zone: graveyard}}
