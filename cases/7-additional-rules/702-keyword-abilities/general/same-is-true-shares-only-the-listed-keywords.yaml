format: 1
id: same-is-true-shares-only-the-listed-keywords
title: Concerted Effort shares each kind of landwalk, and no keyword that it does not list
rules:
  2026-04: ["702.1c"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [Concerted Effort, Bog Wraith, {card: Lifelink, attached_to: Bog Wraith}, Grizzly Bears]
  - name: Bianca
steps:
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {keywords: [swampwalk]}}}
