format: 1
id: bushido-when-blocked-or-blocking
title: Bushido gives its bonus on blocking or being blocked, and not otherwise
rules:
  2026-04: ["702.45a"]
players:
  - name: Alex
    battlefield: [{card: Devoted Retainer, as: attacker}]
  - name: Bianca
    battlefield: [{card: Devoted Retainer, as: blocker}]
steps:
  - {attack: {attacker: Bianca}, by: Alex}
branches:
  - name: blocked
    steps:
      - {block: {blocker: attacker}, by: Bianca}
      - resolve: all
      - expect:
          cards: {attacker: {power: 2, toughness: 2}, blocker: {power: 2, toughness: 2}}
  - name: unblocked
    steps:
      - {block: {}, by: Bianca}
      - advance: end-combat
      - expect:
          players: {Bianca: {life: 19}}
