format: 1
id: mold-adder-once-for-two-colours
title: Mold Adder triggers once for a spell that is both blue and black
rules:
  2026-04: ["603.2c"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Mold%20Adder
notes: From the ruling of 2009-10-01 on Mold Adder.
players:
  - name: Alex
    hand: [Baleful Strix]
    battlefield: [Island, Swamp]
  - name: Bianca
    battlefield: [Mold Adder]
steps:
  - {cast: Baleful Strix, by: Alex}
  - {expect: {game: {stack: 2}}}
  - {resolve: all, choices: [{by: Bianca, accept: true}]}
  - {expect: {cards: {Mold Adder: {power: 2, toughness: 2}}}}
