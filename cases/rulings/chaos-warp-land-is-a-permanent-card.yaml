format: 1
id: chaos-warp-land-is-a-permanent-card
title: Chaos Warp puts a revealed land card onto the battlefield
rules:
  2026-04: ["110.4a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Chaos%20Warp
notes: From the ruling of 2011-09-22 on Chaos Warp.
players:
  - name: Alex
    hand: [Chaos Warp]
    battlefield: [3 Mountain]
  - name: Bianca
    battlefield: [{card: Forest, tapped: true}]
    library: []
steps:
  - {cast: Chaos Warp, by: Alex, targets: [Forest]}
  - {resolve: all}
  - {expect: {cards: {Forest: {zone: battlefield, tapped: false}}, players: {Bianca: {library: 0}}}}
