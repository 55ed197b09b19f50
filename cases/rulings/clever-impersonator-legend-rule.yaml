format: 1
id: clever-impersonator-legend-rule
title: Clever Impersonator copying its controller's own legend leaves only one of them
rules:
  2026-04: ["704.5j", "707.2"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Clever%20Impersonator
notes: From the ruling of 2014-09-20 on Clever Impersonator.
players:
  - name: Alex
    hand: [Clever Impersonator]
    battlefield: [4 Island, {card: 'Isamaru, Hound of Konda', as: dog}]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {cast: Clever Impersonator, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [dog]}, {by: Alex, pick: [Clever Impersonator]}]}
  - {expect: {cards: {Clever Impersonator: {zone: battlefield, power: 2, toughness: 2}, dog: {zone: graveyard}}}}
