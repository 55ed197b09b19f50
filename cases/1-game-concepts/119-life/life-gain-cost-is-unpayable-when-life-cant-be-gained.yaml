format: 1
id: life-gain-cost-is-unpayable-when-life-cant-be-gained
title: Invigorate's alternative cost can't be paid while the opponent can't gain life
rules:
  2026-04: ["119.7"]
players:
  - name: Alex
    hand: [Invigorate, Disenchant]
    battlefield: [{card: Forest, tapped: true}, 2 Plains, Grizzly Bears, Leyline of Punishment]
  - name: Bianca
steps:
  - {cast: Invigorate, by: Alex, targets: [Grizzly Bears], using: alternative, refused: true}
  - {cast: Disenchant, by: Alex, targets: [Leyline of Punishment]}
  - resolve: all
  - {cast: Invigorate, by: Alex, targets: [Grizzly Bears], using: alternative}
  - resolve: all
  - expect: {players: {Bianca: {life: 23}}, cards: {Grizzly Bears: {power: 6}}}
