format: 1
id: equipment-comes-off-out-of-range
title: Equipment comes off a creature that moves out of range, and stays on the battlefield
rules:
  2014-07: ["801.9"]
  2026-04: ["801.9"]
notes: >-
  Carissa takes Rob's Bear, which carries Alex's Bonesplitter. She is two seats from Alex.
game: {turn: Carissa}
players:
  - name: Alex
    battlefield: [{card: Bonesplitter, attached_to: Runeclaw Bear}]
  - name: Dana
  - name: Eli
  - name: Fay
  - {name: Carissa, hand: [Act of Treason], battlefield: [3 Mountain]}
  - {name: Rob, battlefield: [Runeclaw Bear]}
steps:
  - cast: Act of Treason
    by: Carissa
    targets: [Runeclaw Bear]
  - resolve: all
branches:
  - name: range-1
    game: {range: 1}
    steps:
      - expect:
          cards:
            Runeclaw Bear: {controller: Carissa, power: 2}
            Bonesplitter: {zone: battlefield, attached_to: null}
  - name: range-2
    game: {range: 2}
    steps:
      - expect:
          cards:
            Runeclaw Bear: {controller: Carissa, power: 4}
            Bonesplitter: {attached_to: Runeclaw Bear}
