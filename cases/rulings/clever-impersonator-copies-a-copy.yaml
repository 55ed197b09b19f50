format: 1
id: clever-impersonator-copies-a-copy
title: Clever Impersonator copying another becomes what that one copied
rules:
  2026-04: ["707.3"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Clever%20Impersonator
notes: From the ruling of 2014-09-20 on Clever Impersonator.
players:
  - name: Alex
    hand: [{card: Clever Impersonator, as: one}, {card: Clever Impersonator, as: two}]
    battlefield: [8 Island, Grizzly Bears]
  - name: Bianca
    battlefield: [Glorious Anthem]
steps:
  - {cast: one, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Glorious Anthem]}]}
  - {cast: two, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [one]}]}
  - {expect: {cards: {two: {name: Glorious Anthem}, Grizzly Bears: {power: 4, toughness: 4}}}}
