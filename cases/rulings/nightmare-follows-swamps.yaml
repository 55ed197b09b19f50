format: 1
id: nightmare-follows-swamps
title: Nightmare grows and shrinks with the number of Swamps, and counts them in the hand too
rules:
  2026-04: ["604.3", "611.3a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Nightmare
notes: From the ruling of 2009-10-01 on Nightmare.
players:
  - name: Alex
    hand: [{card: Swamp, as: new}]
    battlefield: [Nightmare, 2 Swamp]
  - name: Bianca
    hand: [Boomerang, Unsummon]
    battlefield: [3 Island]
steps:
  - {expect: {cards: {Nightmare: {power: 2, toughness: 2}}}}
  - {play: new, by: Alex}
  - {expect: {cards: {Nightmare: {power: 3, toughness: 3}}}}
  - {cast: Boomerang, by: Bianca, targets: [new]}
  - {resolve: all}
  - {expect: {cards: {Nightmare: {power: 2, toughness: 2}}}}
  - {cast: Unsummon, by: Bianca, targets: [Nightmare]}
  - {resolve: all}
  - {expect: {cards: {Nightmare: {zone: hand, power: 2, toughness: 2}}}, shows: ["604.3"]}
