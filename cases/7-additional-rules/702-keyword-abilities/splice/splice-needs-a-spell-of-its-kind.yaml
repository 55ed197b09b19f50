format: 1
id: splice-needs-a-spell-of-its-kind
title: Cards are spliced onto an Arcane spell, each at most once, and not onto any other spell
rules:
  2026-04: ["702.47a"]
players:
  - name: Alex
    hand: [Shock, Lava Spike, Glacial Ray, Evermind]
    battlefield: [4 Mountain, Island]
  - name: Bianca
branches:
  - name: not Arcane
    steps:
      - {cast: Shock, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect: {players: {Bianca: {life: 18}}}
  - name: two cards
    steps:
      - {cast: Lava Spike, by: Alex, targets: [Bianca, Bianca], choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Glacial Ray, Evermind]}]}
      - resolve: all
      - expect: {players: {Bianca: {life: 15}, Alex: {hand: 4}}}
