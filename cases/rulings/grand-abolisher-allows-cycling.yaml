format: 1
id: grand-abolisher-allows-cycling
title: Grand Abolisher does not stop an opponent from cycling a creature card
rules:
  2026-04: ["109.2"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Grand%20Abolisher
notes: From the ruling of 2011-09-22 on Grand Abolisher.
players:
  - name: Alex
    battlefield: [Grand Abolisher]
  - name: Bianca
    hand: [Barkhide Mauler]
    battlefield: [2 Forest]
    library: [Hill Giant, Grizzly Bears]
steps:
  - {activate: Barkhide Mauler, by: Bianca, shows: []}
  - {resolve: all}
  - {expect: {cards: {Barkhide Mauler: {zone: graveyard}, Hill Giant: {zone: hand}}}}
