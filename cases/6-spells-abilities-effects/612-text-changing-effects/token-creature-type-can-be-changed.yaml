format: 1
id: token-creature-type-can-be-changed
title: A Beast token with Beast changed to Goblin is a Goblin, and gets Goblin King's bonus
rules:
  2008-10: ["418.6d"]
  2026-04: ["612.4"]
players:
  - name: Alex
    hand: [Artificial Evolution]
    battlefield: [Garruk Wildspeaker, Goblin King, Island]
  - name: Bianca
steps:
  - activate: Garruk Wildspeaker
    by: Alex
    ability: "-1"
  - resolve: all
  - cast: Artificial Evolution
    by: Alex
    targets: [{token: Beast}]
  - resolve: all
    choices:
      - {by: Alex, name: Beast}
      - {by: Alex, name: Goblin}
  - expect:
      count:
        - {token: Goblin, subtypes: [Goblin], power: 4, is: 1}
