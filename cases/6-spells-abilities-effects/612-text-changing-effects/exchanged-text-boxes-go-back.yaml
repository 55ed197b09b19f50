format: 1
id: exchanged-text-boxes-go-back
title: Text boxes are exchanged only while Exchange of Words remains, and only if both creatures do
rules:
  2026-04: ["612.5", "701.12h"]
players:
  - name: Alex
    battlefield: [Wind Drake, 7 Island, 2 Plains, Mountain]
    hand: [Exchange of Words, Disenchant, Shock, Mirrorweave]
  - name: Bianca
    battlefield: [Grizzly Bears, Hill Giant]
steps:
  - {cast: Exchange of Words, by: Alex, pay: [3 Island]}
  - {resolve: top, choices: [{by: Alex, pick: [Wind Drake, Grizzly Bears]}]}
branches:
  - name: the enchantment leaves
    steps:
      - resolve: all
      - expect: {cards: {Wind Drake: {keywords: []}, Grizzly Bears: {keywords: [flying]}}}
      - {cast: Disenchant, by: Alex, targets: [Exchange of Words]}
      - resolve: all
      - expect: {cards: {Wind Drake: {keywords: [flying]}, Grizzly Bears: {keywords: []}}}
  - name: a creature leaves first
    steps:
      - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {cards: {Wind Drake: {keywords: [flying]}}}
      - {cast: Mirrorweave, by: Alex, targets: [Hill Giant]}
      - resolve: all
      - expect: {cards: {Wind Drake: {keywords: []}}}
