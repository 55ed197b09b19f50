format: 1
id: party-of-three
title: A Cleric, a Warrior and a Wizard are a party of three
rules:
  2026-04: ["700.8a"]
players:
  - name: Alex
    battlefield: [Soulmender, Elvish Warrior, Fugitive Wizard, 2 Swamp]
    hand: [Malakir Blood-Priest]
  - name: Bianca
steps:
  - {cast: Malakir Blood-Priest, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {life: 23}, Bianca: {life: 17}}}
