format: 1
id: short-name-means-the-card-itself
title: The ability that calls Skithiryx by its short name gives that creature haste
rules:
  2026-04: ["201.5c"]
players:
  - name: Alex
    battlefield: [{card: "Skithiryx, the Blight Dragon", as: dragon, summoning_sick: true}, Swamp]
  - name: Bianca
steps:
  - {activate: dragon, by: Alex, ability: haste}
  - resolve: all
  - expect: {cards: {dragon: {keywords: [flying, infect, haste]}}}
