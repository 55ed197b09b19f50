format: 1
id: tangle-fixed-on-resolution
title: Tangle holds down only the creatures that were attacking as it resolved
rules:
  2026-04: ["608.2h"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Tangle
notes: From the ruling of 2004-10-04 on Tangle.
players:
  - name: Alex
    battlefield: [Grizzly Bears]
  - name: Bianca
    hand: [Tangle]
    battlefield: [2 Forest]
branches:
  - name: before attacks
    steps:
      - {cast: Tangle, by: Bianca}
      - {resolve: all}
      - {attack: {Grizzly Bears: Bianca}, by: Alex}
      - {advance: {turn: Alex, step: upkeep}}
      - {expect: {cards: {Grizzly Bears: {tapped: false}}}}
  - name: after attacks
    steps:
      - {attack: {Grizzly Bears: Bianca}, by: Alex}
      - {cast: Tangle, by: Bianca}
      - {resolve: all}
      - {advance: {turn: Alex, step: upkeep}}
      - {expect: {cards: {Grizzly Bears: {tapped: true}}}, shows: []}
