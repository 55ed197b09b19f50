format: 1
id: haphazard-bombardment-no-time-to-respond
title: The land that Haphazard Bombardment picks is destroyed before anyone gets priority
rules:
  2026-04: ["608.2c", "117.2e"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Haphazard%20Bombardment
notes: From the ruling of 2018-04-27 on Haphazard Bombardment.
players:
  - name: Alex
    battlefield: [Haphazard Bombardment]
  - name: Bianca
    battlefield: [{card: Forest, counters: {aim: 1}}, {card: Island, counters: {aim: 1}}]
steps:
  - {advance: end}
  - {resolve: top, choices: [{by: Alex, random: [Forest]}]}
  - {expect: {cards: {Forest: {zone: graveyard}, Island: {zone: battlefield}}, game: {stack: 0, priority: Alex}}}
