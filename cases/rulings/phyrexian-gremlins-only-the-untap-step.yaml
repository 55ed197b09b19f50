format: 1
id: phyrexian-gremlins-only-the-untap-step
title: An artifact held by Phyrexian Gremlins can still untap in the upkeep
rules:
  2026-04: ["502.3"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Phyrexian%20Gremlins
notes: From the ruling of 2004-10-04 on Phyrexian Gremlins.
players:
  - name: Alex
    battlefield: [Phyrexian Gremlins]
  - name: Bianca
    battlefield: [Staff of Domination, Island]
steps:
  - {activate: Phyrexian Gremlins, by: Alex, targets: [Staff of Domination]}
  - {resolve: all}
  - {advance: {turn: Bianca, step: upkeep}}
  - {expect: {cards: {Staff of Domination: {tapped: true}}}}
  - {activate: Staff of Domination, by: Bianca, ability: Untap this artifact}
  - {resolve: all}
  - {expect: {cards: {Staff of Domination: {tapped: false}}}}
