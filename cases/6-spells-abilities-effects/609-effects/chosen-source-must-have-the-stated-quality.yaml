format: 1
id: chosen-source-must-have-the-stated-quality
title: A nonartifact creature can't be chosen as "an artifact source of your choice"
rules:
  2026-04: ["609.7a"]
players:
  - name: Alex
    battlefield: [Rod of Ruin, 3 Mountain, Grizzly Bears, Ornithopter]
  - name: Bianca
    battlefield: ["Circle of Protection: Artifacts", 2 Plains]
steps:
  - {activate: Rod of Ruin, by: Alex, targets: [Bianca]}
  - {activate: "Circle of Protection: Artifacts", by: Bianca}
  - {resolve: all, choices: [{by: Bianca, pick: [Grizzly Bears], refused: true}, {by: Bianca, pick: [Rod of Ruin]}]}
  - expect: {players: {Bianca: {life: 20}}, cards: {Rod of Ruin: {tapped: true}}}
