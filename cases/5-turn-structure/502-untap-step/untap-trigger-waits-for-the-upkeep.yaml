format: 1
id: untap-trigger-waits-for-the-upkeep
title: An ability that triggers in the untap step goes on the stack in the upkeep, and can go above or below an upkeep trigger
rules:
  2026-04: ["502.4", "503.1a"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [Wake Thrasher, Phyrexian Arena, {card: Island, tapped: true}]
  - name: Bianca
branches:
  - name: untap-trigger-on-top
    steps:
      - advance: {turn: Alex, step: upkeep}
        choices:
          - {by: Alex, order: [{ability: Phyrexian Arena}, {ability: Wake Thrasher}]}
      - expect:
          game: {stack: [Wake Thrasher, Phyrexian Arena]}
          cards: {Wake Thrasher: {power: 1}}
  - name: untap-trigger-below
    steps:
      - advance: {turn: Alex, step: upkeep}
        choices:
          - {by: Alex, order: [{ability: Wake Thrasher}, {ability: Phyrexian Arena}]}
      - expect:
          game: {stack: [Phyrexian Arena, Wake Thrasher]}
          cards: {Wake Thrasher: {power: 1}}
