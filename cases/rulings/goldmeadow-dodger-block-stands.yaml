format: 1
id: goldmeadow-dodger-block-stands
title: Growing the blocker of Goldmeadow Dodger afterwards does not undo the block
rules:
  2026-04: ["509.1b", "509.1h"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Goldmeadow%20Dodger
notes: From the ruling of 2007-10-01 on Goldmeadow Dodger.
players:
  - name: Alex
    battlefield: [Goldmeadow Dodger]
  - name: Bianca
    hand: [Giant Growth]
    battlefield: [Forest, Grizzly Bears]
steps:
  - {attack: {Goldmeadow Dodger: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Goldmeadow Dodger}, by: Bianca}
  - {cast: Giant Growth, by: Bianca, targets: [Grizzly Bears]}
  - {resolve: all}
  - {advance: end-combat}
  - {expect: {cards: {Goldmeadow Dodger: {zone: graveyard}}, players: {Bianca: {life: 20}}}}
