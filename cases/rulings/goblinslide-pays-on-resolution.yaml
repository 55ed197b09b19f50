format: 1
id: goblinslide-pays-on-resolution
title: The payment for Goblinslide is decided only as the trigger resolves
rules:
  2026-04: ["603.5", "118.12"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Goblinslide
notes: From the ruling of 2014-09-20 on Goblinslide.
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Goblinslide, Mountain, Island]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {expect: {cards: {Island: {tapped: false}}, game: {stack: 2}}}
branches:
  - name: paid
    steps:
      - {resolve: top, choices: [{by: Alex, accept: true}]}
      - {expect: {cards: {Island: {tapped: true}}, count: [{token: Goblin, is: 1}]}}
  - name: declined
    steps:
      - {resolve: top, choices: [{by: Alex, accept: false}]}
      - {expect: {count: [{token: Goblin, is: 0}]}}
