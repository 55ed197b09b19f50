format: 1
id: drop-of-honey-does-not-target
title: Drop of Honey destroys a creature with shroud
rules:
  2026-04: ["115.10a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Drop%20of%20Honey
notes: From the ruling of 2006-07-15 on Drop of Honey. Ornithopter goes first, to show that the ability works at all.
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [Drop of Honey, Hill Giant]
  - name: Bianca
    battlefield: [Elvish Lookout, Ornithopter]
setup:
  - {advance: {turn: Alex, step: upkeep}}
  - {resolve: all}
  - expect: {cards: {Ornithopter: {zone: graveyard}}}
steps:
  - {advance: {turn: Alex, step: upkeep}}
  - {resolve: all}
  - {expect: {cards: {Elvish Lookout: {zone: graveyard}, Hill Giant: {zone: battlefield}}}}
