format: 1
id: cost-of-each-other-player-gaining-life-needs-them-all
title: Having each other player gain life can't be paid as a cost while one of them can't gain life
rules:
  2026-04: ["119.7"]
notes: Erebos stops Carissa from gaining life, though not Bianca.
players:
  - name: Alex
    battlefield: [Forest, 3 Plains]
    hand: [Skyshroud Cutter, Revoke Existence]
  - name: Bianca
    battlefield: ["Erebos, God of the Dead"]
  - name: Carissa
steps:
  - {cast: Skyshroud Cutter, by: Alex, using: alternative, refused: true}
  - {cast: Revoke Existence, by: Alex, targets: ["Erebos, God of the Dead"]}
  - resolve: all
  - {cast: Skyshroud Cutter, by: Alex, using: alternative}
  - expect: {players: {Bianca: {life: 25}, Carissa: {life: 25}}}
