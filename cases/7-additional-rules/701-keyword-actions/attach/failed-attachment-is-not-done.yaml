format: 1
id: failed-attachment-is-not-done
title: A "when you do" triggers if the Equipment is attached, and not if it has become a creature and can't be
rules:
  2026-04: ["701.3a", "701.3b"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, March of the Machines, 3 Forest]
    hand: [Novel Nunchaku]
  - name: Bianca
    battlefield: [2 Plains]
    hand: [Disenchant]
steps:
  - {cast: Novel Nunchaku, by: Alex}
  - {resolve: top, choices: [{by: Alex, pick: [Grizzly Bears]}]}
branches:
  - name: a creature
    steps:
      - resolve: top
      - expect: {game: {stack: 0}, cards: {Novel Nunchaku: {zone: battlefield, attached_to: none}}}
  - name: no longer a creature
    steps:
      - {cast: Disenchant, by: Bianca, targets: [March of the Machines]}
      - resolve: top
      - {resolve: top, choices: [{by: Alex, pick: [], if_asked: true}]}
      - expect: {game: {stack: 1}, cards: {Novel Nunchaku: {attached_to: Grizzly Bears}}}
