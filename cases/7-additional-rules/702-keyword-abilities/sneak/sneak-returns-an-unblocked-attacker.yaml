format: 1
id: sneak-returns-an-unblocked-attacker
title: A sorcery is cast with sneak only in the declare blockers step, by returning an unblocked attacker
rules:
  2026-04: ["702.190a"]
players:
  - {name: Alex, hand: [Donatello's Technique], battlefield: [Island, Hill Giant]}
  - {name: Bianca}
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
branches:
  - name: blockers step
    steps:
      - advance: blockers
      - cast: Donatello's Technique
        by: Alex
        using: sneak
        choices:
          - {by: Alex, pick: [Hill Giant], if_asked: true}
      - resolve: all
      - expect: {players: {Alex: {hand: 3}}, cards: {Hill Giant: {zone: hand}}}
  - name: damage step
    steps:
      - advance: combat-damage
      - cast: Donatello's Technique
        by: Alex
        using: sneak
        refused: true
        choices:
          - {by: Alex, pick: [Hill Giant], if_asked: true}
