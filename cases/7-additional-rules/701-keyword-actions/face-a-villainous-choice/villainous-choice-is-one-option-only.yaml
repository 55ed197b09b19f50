format: 1
id: villainous-choice-is-one-option-only
title: A player who faces a villainous choice takes one option, and "you" in it is still the ability's controller
rules:
  2026-04: ["701.55a"]
players:
  - name: Alex
    battlefield: [The Dalek Emperor]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - advance: main-2
    choices:
      - {by: Bianca, mode: [1, 2], refused: true}
      - {by: Bianca, mode: 2}
  - expect:
      cards: {Hill Giant: {zone: battlefield}}
      count: [{token: Dalek, controller: Alex, is: 1}]
