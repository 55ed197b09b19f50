format: 1
id: liliana-of-the-veil-aura-in-the-other-pile
title: Liliana of the Veil can put a creature and its Aura in different piles
rules:
  2026-04: ["700.3"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Liliana%20of%20the%20Veil
notes: From the ruling of 2017-03-14 on Liliana of the Veil.
players:
  - name: Alex
    battlefield: [{card: Liliana of the Veil, counters: {loyalty: 7}}]
  - name: Bianca
    battlefield: [Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}, Forest]
steps:
  - {activate: Liliana of the Veil, by: Alex, targets: [Bianca], ability: '-6'}
  - {resolve: all, choices: [{by: Alex, piles: [[Grizzly Bears], [Holy Strength, Forest]]}, {by: Bianca, pick: [Holy Strength, Forest]}]}
  - {expect: {cards: {Grizzly Bears: {zone: battlefield, power: 2, toughness: 2}, Holy Strength: {zone: graveyard}, Forest: {zone: graveyard}}}}
