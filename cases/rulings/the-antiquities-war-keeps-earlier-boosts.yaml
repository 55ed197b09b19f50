format: 1
id: the-antiquities-war-keeps-earlier-boosts
title: An earlier boost and a counter apply on top of the 5/5 that The Antiquities War sets
rules:
  2026-04: ["613.4b", "613.4c"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=The%20Antiquities%20War
notes: From the ruling of 2018-04-27 on The Antiquities War.
game: {step: upkeep}
players:
  - name: Alex
    battlefield: [{card: The Antiquities War, counters: {lore: 2}}, {card: Ornithopter, counters: {+1/+1: 1}}, Forest]
    hand: [Giant Growth]
  - name: Bianca
steps:
  - {cast: Giant Growth, by: Alex, targets: [Ornithopter]}
  - {resolve: all}
  - {advance: main-1}
  - {resolve: all}
  - {expect: {cards: {Ornithopter: {power: 9, toughness: 9}}}}
