format: 1
id: infiltration-lens-blocker-out-of-range
title: Infiltration Lens does not trigger for a blocker beyond its controller's range
rules:
  2014-07: ["801.7"]
  2026-04: ["801.7"]
examples: [blocked-triggers-and-range]
notes: >-
  The Lens and Bestial Fury are both Rob's, on Alex's Bear. Dana's Wall is part of the event for the
  Lens alone. This is the printed stand-in for the invented Aura of the rule's example.
players:
  - {name: Alex, battlefield: [Runeclaw Bear]}
  - {name: Dana, battlefield: [Wall of Stone]}
  - name: Eli
  - name: Fay
  - name: Carissa
  - name: Rob
    battlefield:
      - {card: Bestial Fury, attached_to: Runeclaw Bear}
      - {card: Infiltration Lens, attached_to: Runeclaw Bear}
steps:
  - attack: {Runeclaw Bear: Dana}
    by: Alex
branches:
  - name: range-1
    game: {range: 1}
    steps:
      - block: {Wall of Stone: Runeclaw Bear}
        by: Dana
      - expect:
          game: {stack: [Bestial Fury]}
  - name: range-2
    game: {range: 2}
    steps:
      - block: {Wall of Stone: Runeclaw Bear}
        by: Dana
        choices:
          - {by: Rob, order: [Bestial Fury, Infiltration Lens], if_asked: true}
      - expect:
          game: {stack: 2}
