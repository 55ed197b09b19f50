format: 1
id: flashback-casts-then-exiles
title: A spell is cast from the graveyard for its flashback cost and is exiled however it leaves the stack
rules:
  2026-04: ["702.34a"]
players:
  - name: Alex
    battlefield: [5 Mountain]
    graveyard: [Firebolt]
  - name: Bianca
    battlefield: [2 Island]
    hand: [Counterspell]
steps:
  - {cast: Firebolt, by: Alex, targets: [Bianca], using: flashback}
  - expect:
      count: [{is: 5, name: Mountain, tapped: true}]
branches:
  - name: resolves
    steps:
      - resolve: all
      - expect:
          players: {Bianca: {life: 18}}
          cards: {Firebolt: {zone: exile}}
  - name: countered
    steps:
      - {cast: Counterspell, by: Bianca, targets: [Firebolt]}
      - resolve: all
      - expect:
          players: {Bianca: {life: 20}}
          cards: {Firebolt: {zone: exile}}
