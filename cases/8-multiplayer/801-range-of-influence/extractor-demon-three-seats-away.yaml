format: 1
id: extractor-demon-three-seats-away
title: Extractor Demon does not trigger for a creature that dies three seats away
rules:
  2014-07: ["801.7"]
  2026-04: ["801.7"]
notes: >-
  Fay's Bear dies opposite Alex, and nothing goes on the stack. Without limited range the Demon
  triggers.
game: {turn: Fay}
players:
  - {name: Alex, battlefield: [Extractor Demon]}
  - name: Dana
  - name: Eli
  - {name: Fay, hand: [Shock], battlefield: [Mountain, Runeclaw Bear]}
  - name: Carissa
  - name: Rob
steps:
  - cast: Shock
    by: Fay
    targets: [Runeclaw Bear]
branches:
  - name: range-1
    game: {range: 1}
    steps:
      - resolve: top
      - expect:
          game: {stack: 0}
          cards:
            Runeclaw Bear: {zone: graveyard}
  - name: unlimited
    steps:
      - resolve: top
        choices:
          - {by: Alex, pick: [Rob]}
      - expect:
          game: {stack: [Extractor Demon]}
