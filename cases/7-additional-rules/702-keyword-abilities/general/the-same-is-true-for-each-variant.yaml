format: 1
id: the-same-is-true-for-each-variant
title: Concerted Effort shares each kind of landwalk and protection
rules:
  2026-04: ["702.1c"]
examples: ["702.1c-1"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [Concerted Effort, Bog Wraith, Vodalian Zombie, Grizzly Bears]
  - name: Bianca
steps:
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {keywords: [swampwalk, protection from green]}}
