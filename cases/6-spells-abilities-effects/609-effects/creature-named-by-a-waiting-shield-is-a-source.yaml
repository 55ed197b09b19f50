format: 1
id: creature-named-by-a-waiting-shield-is-a-source
title: A creature that a waiting prevention effect refers to can be chosen as a source after it has left
rules:
  2026-04: ["609.7a"]
players:
  - name: Alex
    battlefield: [Hill Giant, Goblin Piker, Plains, Island]
    hand: [Mending Hands, Unsummon]
  - name: Bianca
    battlefield: ["Circle of Protection: Red", Plains, Gray Ogre]
steps:
  - {cast: Mending Hands, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - {cast: Unsummon, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - {activate: "Circle of Protection: Red", by: Bianca}
  - {resolve: all, choices: [{by: Bianca, pick: [Hill Giant]}]}
  - expect: {game: {stack: 0}, cards: {Hill Giant: {zone: hand}}}
