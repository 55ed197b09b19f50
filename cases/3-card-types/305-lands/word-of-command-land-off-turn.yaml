format: 1
id: word-of-command-land-off-turn
title: Word of Command cannot make a player play a land on another player's turn
rules:
  2008-10: ["212.6d"]
  2026-04: ["305.3"]
notes: >-
  Alex still looks and chooses, and the spell still resolves. Only the instruction to play the land is
  skipped. An engine that offers the play is taken up on it, and so fails.
players:
  - name: Alex
    hand: [Word of Command]
    battlefield: [2 Swamp]
  - name: Bianca
    hand: [Forest, Shock]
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
        Forest: {zone: hand}
        Word of Command: {zone: graveyard}
