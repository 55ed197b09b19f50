format: 1
id: blocked-triggers-and-range
title: Becoming blocked involves only the attacker, and becoming blocked by a creature involves the blocker too
rules:
  2014-07: ["801.7"]
  2026-04: ["801.7"]
examples: [blocked-triggers-and-range]
notes: >-
  Both Auras are Rob's. Alex's Bear is in his range and Dana's Wall is not, so only Bestial Fury
  triggers. When Rob's own Wall blocks, both do. Watchful Brand is an invented card.
game: {range: 1}
players:
  - {name: Alex, battlefield: [Runeclaw Bear]}
  - {name: Dana, battlefield: [Wall of Stone]}
  - name: Eli
  - name: Fay
  - name: Carissa
  - name: Rob
    battlefield:
      - Wall of Stone
      - {card: Bestial Fury, attached_to: Runeclaw Bear}
      - {card: Watchful Brand, attached_to: Runeclaw Bear}
branches:
  - name: blocker-out-of-range
    steps:
      - attack: {Runeclaw Bear: Dana}
        by: Alex
      - block: {Dana's Wall of Stone: Runeclaw Bear}
        by: Dana
      - expect:
          game: {stack: [Bestial Fury]}
      - resolve: all
      - expect:
          players:
            Rob: {life: 20}
          cards:
            Runeclaw Bear: {power: 6, toughness: 2, keywords: [trample]}
  - name: blocker-in-range
    steps:
      - attack: {Runeclaw Bear: Rob}
        by: Alex
      - block: {Rob's Wall of Stone: Runeclaw Bear}
        by: Rob
        choices:
          - {by: Rob, order: [Bestial Fury, Watchful Brand], if_asked: true}
      - resolve: all
      - expect:
          players:
            Rob: {life: 21}
          cards:
            Runeclaw Bear: {power: 6}
