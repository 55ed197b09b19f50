format: 1
id: target-of-a-spell-is-a-source
title: A card in a graveyard that a spell on the stack targets can be chosen as a source
rules:
  2026-04: ["609.7a"]
players:
  - name: Alex
    battlefield: [Swamp, Hill Giant]
    hand: [Raise Dead]
    graveyard: [Goblin Piker]
  - name: Bianca
    battlefield: ["Circle of Protection: Red", Plains]
steps:
  - {cast: Raise Dead, by: Alex, targets: [Goblin Piker]}
  - {activate: "Circle of Protection: Red", by: Bianca}
  - {resolve: all, choices: [{by: Bianca, pick: [Goblin Piker]}]}
  - expect: {cards: {Goblin Piker: {zone: hand}}}
