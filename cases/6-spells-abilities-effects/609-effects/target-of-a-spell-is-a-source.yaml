format: 1
id: target-of-a-spell-is-a-source
title: A card in a graveyard that a spell on the stack targets can be chosen as a source
rules:
  2026-04: ["609.7a"]
players:
  - name: Alex
    battlefield: [Swamp, Ornithopter]
    hand: [Raise Dead]
    graveyard: [Alpha Myr]
  - name: Bianca
    battlefield: ["Circle of Protection: Artifacts", 2 Plains]
steps:
  - {cast: Raise Dead, by: Alex, targets: [Alpha Myr]}
  - {activate: "Circle of Protection: Artifacts", by: Bianca}
  - {resolve: all, choices: [{by: Bianca, pick: [Alpha Myr]}]}
  - expect: {cards: {Alpha Myr: {zone: hand}}}
