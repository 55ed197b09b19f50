format: 1
id: badlands-types-in-every-zone
title: Badlands is a Swamp and a Mountain in the library and the graveyard
rules:
  2026-04: ["205.3i"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Badlands
notes: From the ruling of 2004-10-04 on Badlands.
players:
  - name: Alex
    battlefield: [Wooded Foothills]
    library: [{card: Badlands, as: deep}, 2 Island]
    graveyard: [{card: Badlands, as: dead}]
  - name: Bianca
steps:
  - {expect: {cards: {dead: {subtypes: [Swamp, Mountain]}}}}
  - {activate: Wooded Foothills, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [deep]}]}
  - {expect: {cards: {deep: {zone: battlefield}}}}
