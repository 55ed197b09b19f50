format: 1
id: quiet-contemplation-pays-on-resolution
title: The payment for Quiet Contemplation is decided only as the trigger resolves
rules:
  2026-04: ["603.5", "118.12"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Quiet%20Contemplation
notes: From the ruling of 2014-09-20 on Quiet Contemplation.
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Quiet Contemplation, Mountain, Island]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Shock, by: Alex, targets: [Bianca], choices: [{by: Alex, pick: [Grizzly Bears], if_asked: true}], shows: ["603.5"]}
  - {expect: {cards: {Island: {tapped: false}}, game: {stack: 2}}}
branches:
  - name: paid
    steps:
      - {resolve: top, choices: [{by: Alex, accept: true}]}
      - {expect: {cards: {Grizzly Bears: {tapped: true}, Island: {tapped: true}}}}
  - name: declined
    steps:
      - {resolve: top, choices: [{by: Alex, accept: false}]}
      - {expect: {cards: {Grizzly Bears: {tapped: false}}}}
