format: 1
id: searching-a-hand-shows-all-of-it
title: A player who searches another's hand sees every card in it
rules:
  2026-04: ["701.23a"]
players:
  - name: Alex
    battlefield: [4 Swamp]
    hand: [Eradicate]
  - name: Bianca
    battlefield: [{card: Grizzly Bears, as: first}]
    hand: [{card: Grizzly Bears, as: second}, Shock]
steps:
  - {cast: Eradicate, by: Alex, targets: [first]}
  - {resolve: all, choices: [{by: Alex, pick: [second], expect: {cards: {Shock: {visible_to: [Alex, Bianca]}}}}]}
  - expect: {cards: {second: {zone: exile}}}
