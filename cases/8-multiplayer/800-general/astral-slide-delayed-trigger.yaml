format: 1
id: astral-slide-delayed-trigger
title: The delayed trigger of a player who has left never reaches the stack
rules:
  2014-07: ["800.4d"]
  2026-04: ["800.4d"]
examples: [astral-slide-delayed-trigger]
notes: >-
  Bianca controls the trigger that would bring the Specter back, so without her it stays in exile for
  good.
players:
  - {name: Alex, battlefield: [Hypnotic Specter]}
  - name: Bianca
    hand: [Secluded Steppe]
    battlefield: [Astral Slide, Plains]
  - name: Carissa
setup:
  - activate: Secluded Steppe
    by: Bianca
    ability: cycling
  - resolve: all
    choices:
      - {by: Bianca, accept: true}
  - expect:
      cards:
        Hypnotic Specter: {zone: exile}
branches:
  - name: bianca-leaves
    steps:
      - concede: Bianca
      - advance: end
      - expect:
          game: {stack: 0}
      - advance: {turn: Carissa, step: end}
      - expect:
          game: {stack: 0}
          cards:
            Hypnotic Specter: {zone: exile}
  - name: bianca-stays
    steps:
      - advance: end
      - resolve: all
      - expect:
          cards:
            Hypnotic Specter: {zone: battlefield, controller: Alex}
