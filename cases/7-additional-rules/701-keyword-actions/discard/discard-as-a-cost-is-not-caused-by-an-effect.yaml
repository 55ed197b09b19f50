format: 1
id: discard-as-a-cost-is-not-caused-by-an-effect
title: Library of Leng does not apply to a card that is discarded as a cost
rules:
  2026-04: ["701.9a"]
players:
  - name: Alex
    battlefield: [Library of Leng, Patrol Hound]
    hand: [Shock]
  - name: Bianca
steps:
  - {activate: Patrol Hound, by: Alex, choices: [{by: Alex, pick: [Shock], if_asked: true}]}
  - expect: {cards: {Shock: {zone: graveyard}}}
