format: 1
id: next-spell-effect-applies-to-one-spell
title: Quicken's permission is used up by the next sorcery that is cast
rules:
  2026-04: ["611.2f"]
game: {step: upkeep}
players:
  - name: Alex
    hand: [Quicken, Lava Spike, Firebolt]
    battlefield: [Island, 2 Mountain]
  - name: Bianca
steps:
  - {cast: Quicken, by: Alex}
  - resolve: all
branches:
  - name: first sorcery
    steps:
      - {cast: Firebolt, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect: {players: {Bianca: {life: 18}}}
  - name: second sorcery
    steps:
      - {cast: Lava Spike, by: Alex, targets: [Bianca]}
      - resolve: all
      - {cast: Firebolt, by: Alex, targets: [Bianca], refused: true}
