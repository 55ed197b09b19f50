format: 1
id: temur-charm-restriction-follows-power
title: The third mode of Temur Charm also stops a creature that shrinks afterwards
rules:
  2026-04: ["611.2c"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Temur%20Charm
notes: From the ruling of 2014-09-20 on Temur Charm.
players:
  - name: Alex
    hand: [Temur Charm, Disfigure]
    battlefield: [Forest, Island, Mountain, Swamp, Grizzly Bears]
  - name: Bianca
    battlefield: [Serra Angel, Craw Wurm]
steps:
  - {cast: Temur Charm, by: Alex, modes: [3], pay: [Forest, Island, Mountain]}
  - {resolve: all}
branches:
  - name: shrunk
    steps:
      - {cast: Disfigure, by: Alex, targets: [Serra Angel]}
      - {resolve: all}
      - {attack: {Grizzly Bears: Bianca}, by: Alex}
      - {block: {Serra Angel: Grizzly Bears}, by: Bianca, refused: true}
      - {block: {Craw Wurm: Grizzly Bears}, by: Bianca}
  - name: unchanged
    steps:
      - {attack: {Grizzly Bears: Bianca}, by: Alex}
      - {block: {Serra Angel: Grizzly Bears}, by: Bianca}
      - {expect: {cards: {Serra Angel: {blocking: true}}}}
