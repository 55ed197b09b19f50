format: 1
id: untap-trigger-waits-for-the-upkeep
title: An ability that triggers in the untap step goes on the stack in the upkeep, and can go above or below an upkeep trigger
rules:
  2026-04: ["502.4", "503.1a"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [Mesmeric Orb, Phyrexian Arena, {card: Island, tapped: true}]
  - name: Bianca
branches:
  - name: untap-trigger-on-top
    steps:
      - advance: {turn: Alex, step: upkeep}
        choices:
          - {by: Alex, order: [{ability: Phyrexian Arena}, {ability: Mesmeric Orb}]}
      - expect:
          game: {stack: [Mesmeric Orb, Phyrexian Arena]}
          players: {Alex: {graveyard: 0}}
  - name: untap-trigger-below
    steps:
      - advance: {turn: Alex, step: upkeep}
        choices:
          - {by: Alex, order: [{ability: Mesmeric Orb}, {ability: Phyrexian Arena}]}
      - expect:
          game: {stack: [Phyrexian Arena, Mesmeric Orb]}
          players: {Alex: {graveyard: 0}}
