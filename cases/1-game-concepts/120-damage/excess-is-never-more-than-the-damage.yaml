format: 1
id: excess-is-never-more-than-the-damage
title: Excess damage is no more than the damage dealt, however much was already marked on the creature
rules:
  2026-04: ["120.4a"]
players:
  - name: Alex
    battlefield: [2 Mountain, Island]
    graveyard: [4 Shock]
    hand: [Gandalf's Sanction]
  - name: Bianca
    battlefield: [{card: Darksteel Myr, damage: 3}]
steps:
  - {cast: Gandalf's Sanction, by: Alex, targets: [Darksteel Myr]}
  - resolve: all
  - expect: {players: {Bianca: {life: 16}}}
