format: 1
id: opponent-chooses-the-mode
title: The opponent picks Fatal Lore's mode as it is cast
rules:
  2026-04: ["700.2e"]
players:
  - name: Alex
    battlefield: [4 Swamp]
    hand: [Fatal Lore]
  - name: Bianca
steps:
  - cast: Fatal Lore
    by: Alex
    choices:
      - {by: Bianca, mode: 1}
  - resolve: all
  - expect:
      players: {Alex: {hand: 3}}
