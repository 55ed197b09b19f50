format: 1
id: land-put-onto-battlefield-ignores-the-limits
title: Evolving Wilds finds a land after the turn's land play, or on another player's turn
rules:
  2008-10: ["212.6e"]
  2026-04: ["305.4"]
players:
  - name: Alex
    hand: [Evolving Wilds]
    library: [Mountain, Swamp]
  - name: Bianca
steps:
  - play: Evolving Wilds
    by: Alex
branches:
  - name: after-the-land-play
    steps:
      - activate: Evolving Wilds
        by: Alex
      - resolve: all
        choices:
          - {by: Alex, pick: [Mountain]}
      - expect:
          cards:
            Mountain: {zone: battlefield}
  - name: on-biancas-turn
    steps:
      - advance: {turn: Bianca, step: upkeep}
      - activate: Evolving Wilds
        by: Alex
      - resolve: all
        choices:
          - {by: Alex, pick: [Mountain]}
      - expect:
          cards:
            Mountain: {zone: battlefield}
