format: 1
id: creature-and-creature-card-differ
title: Murder needs a creature on the battlefield, and Raise Dead a creature card in the graveyard
rules:
  2008-10: ["214.3"]
  2026-04: ["109.2", "109.2a"]
players:
  - name: Alex
    hand: [Murder, Raise Dead]
    battlefield: [Hill Giant, 4 Swamp]
    graveyard: [Craw Wurm]
  - name: Bianca
steps:
  - cast: Raise Dead
    by: Alex
    targets: [Hill Giant]
    refused: true
  - cast: Murder
    by: Alex
    targets: [Craw Wurm]
    refused: true
  - cast: Murder
    by: Alex
    targets: [Hill Giant]
  - resolve: all
  - cast: Raise Dead
    by: Alex
    targets: [Hill Giant]
  - resolve: all
  - expect:
      cards:
        Hill Giant: {zone: hand}
