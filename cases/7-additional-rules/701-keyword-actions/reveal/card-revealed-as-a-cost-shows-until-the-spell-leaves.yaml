format: 1
id: card-revealed-as-a-cost-shows-until-the-spell-leaves
title: A card revealed to pay for a spell stays revealed until that spell leaves the stack
rules:
  2026-04: ["701.20a"]
players:
  - name: Alex
    hand: [Lys Alana Dignitary, Llanowar Elves]
    battlefield: [2 Forest]
  - name: Bianca
steps:
  - cast: Lys Alana Dignitary
    by: Alex
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, mode: 1, if_asked: true}
      - {by: Alex, pick: [Llanowar Elves], if_asked: true}
  - expect: {cards: {Llanowar Elves: {visible_to: [Alex, Bianca]}}}
  - resolve: all
  - expect: {cards: {Llanowar Elves: {visible_to: [Alex]}}}
