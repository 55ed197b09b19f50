format: 1
id: failed-attachment-is-not-done
title: An Equipment that has become a creature is not attached, so "when you do" does not trigger
rules:
  2026-04: ["701.3b"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, March of the Machines, 3 Forest]
    hand: [Novel Nunchaku]
  - name: Bianca
steps:
  - {cast: Novel Nunchaku, by: Alex}
  - {resolve: top, choices: [{by: Alex, pick: [Grizzly Bears]}]}
  - resolve: top
  - expect: {game: {stack: 0}, cards: {Novel Nunchaku: {zone: battlefield, attached_to: none}}}
