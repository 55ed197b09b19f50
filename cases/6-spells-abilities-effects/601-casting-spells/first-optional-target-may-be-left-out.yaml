format: 1
id: first-optional-target-may-be-left-out
title: A spell with two optional targets can be cast with only the second
rules:
  2026-04: ["601.2c"]
players:
  - name: Alex
    battlefield: [3 Forest]
    hand: [Retrieve]
    graveyard: [Bonesplitter, Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Retrieve, by: Alex, targets: [Bonesplitter]}
  - resolve: all
  - expect: {players: {Alex: {hand: [Bonesplitter]}}}
