format: 1
id: each-word-target-may-name-the-same-object
title: One artifact land may be chosen once for each use of the word "target"
rules:
  2026-04: ["601.2c"]
examples: ["601.2c-1"]
players:
  - name: Alex
    hand: [Decimate]
    battlefield: [2 Forest, 2 Mountain]
  - name: Bianca
    battlefield: [Seat of the Synod, Grizzly Bears, Glorious Anthem]
steps:
  - {cast: Decimate, by: Alex, targets: [Seat of the Synod, Grizzly Bears, Glorious Anthem, Seat of the Synod]}
  - resolve: all
  - expect: {players: {Bianca: {graveyard: [Seat of the Synod, Grizzly Bears, Glorious Anthem]}}}
