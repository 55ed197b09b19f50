format: 1
id: pumped-creature-that-left-is-no-source
title: A creature that has left is not a source to choose just because a continuous effect once applied to it
rules:
  2026-04: ["609.7a"]
players:
  - name: Alex
    battlefield: [Hill Giant, Goblin Piker, Gray Ogre, Forest, Island]
    hand: [Giant Growth, Unsummon]
  - name: Bianca
    battlefield: ["Circle of Protection: Red", Plains]
steps:
  - {cast: Giant Growth, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - {cast: Unsummon, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - {activate: "Circle of Protection: Red", by: Bianca}
  - {resolve: all, choices: [{by: Bianca, pick: [Hill Giant], refused: true}, {by: Bianca, pick: [Goblin Piker]}]}
  - expect: {cards: {Hill Giant: {zone: hand}}}
