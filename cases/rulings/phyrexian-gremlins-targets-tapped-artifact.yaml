format: 1
id: phyrexian-gremlins-targets-tapped-artifact
title: Phyrexian Gremlins can target an artifact that is already tapped, and keeps it so
rules:
  2026-04: ["115.1", "611.2b"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Phyrexian%20Gremlins
notes: From the ruling of 2004-10-04 on Phyrexian Gremlins.
players:
  - name: Alex
    battlefield: [Phyrexian Gremlins]
  - name: Bianca
    battlefield: [{card: Millstone, tapped: true}, {card: Forest, tapped: true}]
steps:
  - {activate: Phyrexian Gremlins, by: Alex, targets: [Millstone]}
  - {resolve: all}
  - {advance: {turn: Bianca, step: upkeep}}
  - {expect: {cards: {Millstone: {tapped: true}, Forest: {tapped: false}}}}
