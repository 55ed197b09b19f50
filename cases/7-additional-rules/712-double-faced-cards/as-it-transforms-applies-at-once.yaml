format: 1
id: as-it-transforms-applies-at-once
title: Curse of Leeches attaches as it transforms, before it could be put into the graveyard
rules:
  2026-04: ["712.20"]
game: {daytime: night}
players:
  - name: Alex
    battlefield: [{card: Curse of Leeches, transformed: true, as: curse}]
    hand: [Ornithopter, Memnite]
  - name: Bianca
steps:
  - {cast: Ornithopter, by: Alex}
  - resolve: all
  - {cast: Memnite, by: Alex}
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
    choices:
      - {by: Alex, pick: [Bianca]}
  - expect:
      cards: {curse: {zone: battlefield, attached_to: Bianca}}
