format: 1
id: mana-abilities-during-casting
title: A creature's mana ability can be activated in the middle of casting a spell
rules:
  2026-04: ["605.3a"]
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: [Forest, Llanowar Elves]
  - name: Bianca
steps:
  - {cast: Grizzly Bears, by: Alex, pay: [Forest, Llanowar Elves]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}, Llanowar Elves: {tapped: true}}}
