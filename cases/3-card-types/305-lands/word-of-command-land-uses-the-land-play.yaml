format: 1
id: word-of-command-land-uses-the-land-play
title: A land that Word of Command makes a player play is that turn's one land
rules:
  2008-10: ["212.6c"]
  2026-04: ["305.2", "305.2a"]
game: {turn: Bianca}
players:
  - name: Alex
    hand: [Word of Command]
    battlefield: [2 Swamp]
  - name: Bianca
    hand: [Island, Forest]
steps:
  - cast: Word of Command
    by: Alex
    targets: [Bianca]
  - resolve: all
    choices:
      - {by: Alex, pick: [Forest]}
      - {by: Bianca, decided_by: Alex, play: Forest, if_asked: true}
  - expect:
      cards:
        Forest: {zone: battlefield}
  - play: Island
    by: Bianca
    refused: true
  - advance: {turn: Bianca, step: main-1}
  - play: Island
    by: Bianca
