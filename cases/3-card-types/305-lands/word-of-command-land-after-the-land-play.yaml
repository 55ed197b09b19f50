format: 1
id: word-of-command-land-after-the-land-play
title: Word of Command cannot make a player play a second land in their turn
rules:
  2008-10: ["212.6d"]
  2026-04: ["305.2b"]
notes: >-
  It is Bianca's turn, but her land play is spent, so the instruction to play the Forest is skipped.
game: {turn: Bianca}
players:
  - name: Alex
    hand: [Word of Command]
    battlefield: [2 Swamp]
  - name: Bianca
    hand: [Island, Forest, Shock]
steps:
  - play: Island
    by: Bianca
  - cast: Word of Command
    by: Alex
    targets: [Bianca]
  - resolve: all
    choices:
      - {by: Alex, pick: [Forest]}
      - {by: Bianca, decided_by: Alex, play: Forest, if_asked: true}
  - expect:
      cards:
        Forest: {zone: hand}
        Word of Command: {zone: graveyard}
