format: 1
id: library-of-lat-nam-from-out-of-range
title: An opponent who cannot reach the caster may choose either mode of Library of Lat-Nam
rules:
  2014-07: ["801.5b"]
  2026-04: ["801.5b"]
examples: [out-of-range-mode-draw]
notes: >-
  Both modes act on Alex, who is beyond Carissa's range. This is the printed stand-in for the invented
  card of the rule's example.
game: {range: 1}
players:
  - name: Alex
    range: 2
    hand: [Library of Lat-Nam]
    battlefield: [5 Island]
    library: [4 Forest, Serra Angel]
  - name: Dana
  - name: Eli
  - name: Fay
  - name: Carissa
  - name: Rob
branches:
  - name: draw
    steps:
      - cast: Library of Lat-Nam
        by: Alex
        choices:
          - {by: Alex, pick: [Carissa]}
          - {by: Carissa, mode: 1}
      - advance: {turn: Dana, step: main-1}
      - expect:
          players:
            Alex: {hand: 3}
  - name: search
    steps:
      - cast: Library of Lat-Nam
        by: Alex
        choices:
          - {by: Alex, pick: [Carissa]}
          - {by: Carissa, mode: 2}
      - resolve: all
        choices:
          - {by: Alex, pick: [Serra Angel]}
      - expect:
          players:
            Alex: {hand: [Serra Angel]}
