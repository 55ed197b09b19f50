format: 1
id: copied-creature-spell-becomes-a-token
title: A copy of a creature spell becomes a token without being created, so Doubling Season does not double it
rules:
  2026-04: ["111.13"]
players:
  - name: Alex
    hand: [Llanowar Elves]
    battlefield: [Forest, "Jackal, Genius Geneticist", Doubling Season]
  - name: Bianca
steps:
  - {cast: Llanowar Elves, by: Alex}
  - resolve: all
  - expect: {count: [{token: Elf, is: 1}, {name: Llanowar Elves, is: 2}]}
