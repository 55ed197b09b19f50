format: 1
id: commander-is-not-cast-from-the-graveyard
title: Being a commander lets a card be cast from the command zone, and not from a graveyard
rules:
  2026-04: ["903.8"]
game: {variant: commander}
players:
  - name: Alex
    hand: [Shock]
    battlefield: [{card: "Isamaru, Hound of Konda", as: hound, commander: true}, Mountain, Plains]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [hound]}
branches:
  - name: left in the graveyard
    steps:
      - {resolve: all, choices: [{by: Alex, accept: false}]}
      - {cast: hound, by: Alex, refused: true}
  - name: command zone
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true}]}
      - {cast: hound, by: Alex}
      - expect: {cards: {hound: {zone: stack}}}
