format: 1
id: last-known-hand-size-on-resolution
title: An ability that resolves after a player has left counts the hand that she last had
rules:
  2014-07: ["800.4g"]
  2026-04: ["800.4i"]
  2026-06: ["800.4i"]
notes: >-
  Bianca holds three cards when the Lens is activated, and two once she has cast Shock. The ability has
  no target, so it resolves without her, and counts neither the three nor an empty hand.
players:
  - {name: Alex, hand: [Prying Lens], battlefield: [Swamp]}
  - {name: Bianca, hand: [Shock, 2 Forest], battlefield: [Mountain]}
  - name: Carissa
steps:
  - cast: Prying Lens
    by: Alex
  - resolve: all
    choices:
      - {by: Alex, pick: [Bianca]}
  - activate: Prying Lens
    by: Alex
  - cast: Shock
    by: Bianca
    targets: [Carissa]
  - resolve: top
branches:
  - name: bianca-leaves
    steps:
      - concede: Bianca
      - resolve: all
      - expect:
          players:
            Alex: {life: 22}
  - name: bianca-stays
    steps:
      - resolve: all
      - expect:
          players:
            Alex: {life: 22}
