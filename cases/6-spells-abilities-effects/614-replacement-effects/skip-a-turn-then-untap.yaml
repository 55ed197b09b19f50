format: 1
id: skip-a-turn-then-untap
title: Time Vault is untapped at the start of the turn that follows the skipped one
rules:
  2008-10: ["419.6g"]
  2026-04: ["614.10b"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [{card: Time Vault, tapped: true}]
  - name: Bianca
branches:
  - name: skips
    steps:
      - advance: {turn: next, step: upkeep}
        choices:
          - {by: Alex, accept: true}
      - expect:
          game: {turn: Bianca, stack: 0}
          cards:
            Time Vault: {tapped: false}
  - name: declines
    steps:
      - advance: {turn: next, step: upkeep}
        choices:
          - {by: Alex, accept: false}
      - expect:
          game: {turn: Alex}
          cards:
            Time Vault: {tapped: true}
