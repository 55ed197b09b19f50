format: 1
id: type-applies-before-abilities-and-bonuses
title: A land that becomes a creature gets flying and a bonus from older enchantments
rules:
  2026-04: ["613.1d"]
players:
  - name: Alex
    battlefield: [Levitation, Glorious Anthem, Mishra's Factory, Island]
  - name: Bianca
steps:
  - {activate: Mishra's Factory, by: Alex, ability: becomes, pay: [Island]}
  - resolve: all
  - expect: {cards: {Mishra's Factory: {power: 3, toughness: 3, keywords: [flying]}}}
