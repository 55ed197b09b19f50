format: 1
id: spell-cant-target-itself
title: Counterspell can target another spell but not itself
rules:
  2026-04: ["115.5"]
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: [2 Forest]
  - name: Bianca
    hand: [Counterspell]
    battlefield: [2 Island]
steps:
  - {cast: Grizzly Bears, by: Alex}
  - {cast: Counterspell, by: Bianca, targets: [Counterspell], refused: true}
  - {cast: Counterspell, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
