format: 1
id: target-creature-means-a-permanent
title: Unsummon can target a creature on the battlefield but not one in a graveyard or on the stack
rules:
  2026-04: ["115.2"]
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: [2 Forest, Hill Giant]
    graveyard: [Craw Wurm]
  - name: Bianca
    hand: [Unsummon]
    battlefield: [Island]
steps:
  - {cast: Grizzly Bears, by: Alex}
  - {cast: Unsummon, by: Bianca, targets: [Grizzly Bears], refused: true}
  - {cast: Unsummon, by: Bianca, targets: [Craw Wurm], refused: true}
  - {cast: Unsummon, by: Bianca, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: hand}}}
