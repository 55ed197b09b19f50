format: 1
id: gamble-no-pause-before-discard
title: The card found by Gamble is discarded before anyone can act
rules:
  2026-04: ["608.2c", "117.2e"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Gamble
notes: From the ruling of 2016-06-08 on Gamble.
players:
  - name: Alex
    hand: [Gamble]
    battlefield: [2 Mountain]
    library: [Shock, 2 Plains]
  - name: Bianca
steps:
  - {cast: Gamble, by: Alex}
  - {resolve: top, choices: [{by: Alex, pick: [Shock]}]}
  - expect: {cards: {Shock: {zone: graveyard}}, players: {Alex: {hand: 0}}, game: {stack: 0}}
    shows: ["608.2c"]
