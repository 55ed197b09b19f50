format: 1
id: spell-cast-during-resolution-must-be-of-the-kind-named
title: Leave to cast an instant or sorcery spell covers an Adventure and not the creature on the same card
rules:
  2026-04: ["608.2g", "715.3a"]
players:
  - name: Alex
    battlefield: [Omnispell Adept, 3 Island]
    hand: [Bonecrusher Giant]
  - name: Bianca
steps:
  - {activate: Omnispell Adept, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, cast: Bonecrusher Giant, face: Bonecrusher Giant, refused: true}, {by: Alex, cast: Bonecrusher Giant, face: Stomp, targets: [Bianca]}]}
  - expect: {players: {Bianca: {life: 18}}, cards: {Bonecrusher Giant: {zone: exile}}}
