format: 1
id: loose-equipment-that-leaves-does-not-become-unattached
title: An Equipment that leaves the battlefield becomes unattached only if it was attached
rules:
  2026-04: ["701.3d"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, {card: Stitcher's Graft, as: worn, attached_to: Grizzly Bears}, {card: Stitcher's Graft, as: loose}, 2 Mountain]
    hand: [Shatter]
  - name: Bianca
branches:
  - name: loose
    steps:
      - {cast: Shatter, by: Alex, targets: [loose]}
      - resolve: top
      - expect: {game: {stack: 0}, cards: {loose: {zone: graveyard}}}
  - name: worn
    steps:
      - {cast: Shatter, by: Alex, targets: [worn]}
      - resolve: all
      - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
