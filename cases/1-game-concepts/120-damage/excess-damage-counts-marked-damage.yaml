format: 1
id: excess-damage-counts-marked-damage
title: The excess damage of Gandalf's Sanction is what goes beyond lethal, counting damage already marked
rules:
  2026-04: ["120.4a"]
notes: "With four instants in the graveyard it deals 4."
players:
  - name: Alex
    hand: [Gandalf's Sanction]
    battlefield: [2 Mountain, Island]
    graveyard: [4 Shock]
  - name: Bianca
    battlefield: [{card: Hill Giant, damage: 2}, Grizzly Bears, Air Elemental]
branches:
  - name: damaged
    steps:
      - {cast: Gandalf's Sanction, by: Alex, targets: [Hill Giant]}
      - resolve: all
      - expect: {players: {Bianca: {life: 17}}, cards: {Hill Giant: {zone: graveyard}}}
  - name: undamaged
    steps:
      - {cast: Gandalf's Sanction, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {players: {Bianca: {life: 18}}}
  - name: no excess
    steps:
      - {cast: Gandalf's Sanction, by: Alex, targets: [Air Elemental]}
      - resolve: all
      - expect: {players: {Bianca: {life: 20}}}
