format: 1
id: bushido-when-blocked-or-blocking
title: Bushido gives its bonus on blocking or being blocked, and not otherwise
rules:
  2026-04: ["702.45a"]
players:
  - name: Alex
    battlefield: [{card: Jade Avenger, as: attacker}]
  - name: Bianca
    battlefield: [{card: Jade Avenger, as: blocker}]
steps:
  - {attack: {attacker: Bianca}, by: Alex}
branches:
  - name: blocked
    steps:
      - {block: {blocker: attacker}, by: Bianca}
      - resolve: all
      - expect:
          cards: {attacker: {power: 4, toughness: 4}, blocker: {power: 4, toughness: 4}}
  - name: unblocked
    steps:
      - {block: {}, by: Bianca}
      - advance: end-combat
      - expect:
          players: {Bianca: {life: 18}}
