format: 1
id: same-mode-only-when-allowed
title: A mode may be repeated only where the card says so
rules:
  2026-04: ["700.2d"]
players:
  - name: Alex
    battlefield: [4 Mountain, Swamp]
    hand: [Fiery Confluence, {card: Kolaghan's Command, as: command}]
  - name: Bianca
    hand: [Grizzly Bears]
branches:
  - name: allowed
    steps:
      - {cast: Fiery Confluence, by: Alex, modes: [2, 2, 2]}
      - resolve: all
      - expect:
          players: {Bianca: {life: 14}}
  - name: not allowed
    steps:
      - {cast: command, by: Alex, targets: [Bianca, Bianca], modes: [4, 4], refused: true}
      - {cast: command, by: Alex, targets: [Bianca, Bianca], modes: [2, 4]}
      - resolve: all
      - expect:
          players: {Bianca: {life: 18, hand: 0}}
