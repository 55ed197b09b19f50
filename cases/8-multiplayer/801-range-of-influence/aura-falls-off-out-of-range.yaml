format: 1
id: aura-falls-off-out-of-range
title: An Aura goes to the graveyard when its creature moves out of its controller's range
rules:
  2014-07: ["801.8"]
  2026-04: ["801.8"]
notes: >-
  Carissa takes Rob's Bear, which carries Alex's Pacifism. She is two seats from Alex.
game: {turn: Carissa}
players:
  - name: Alex
    battlefield: [{card: Pacifism, attached_to: Runeclaw Bear}]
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
          players:
            Alex: {graveyard: [Pacifism]}
          cards:
            Runeclaw Bear: {controller: Carissa}
  - name: range-2
    game: {range: 2}
    steps:
      - expect:
          cards:
            Runeclaw Bear: {controller: Carissa}
            Pacifism: {zone: battlefield, attached_to: Runeclaw Bear}
