format: 1
id: renewed-faith-trigger-and-draw-are-separate
title: Countering either the cycling of Renewed Faith or its trigger leaves the other
rules:
  2026-04: ["702.29c", "113.7a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Renewed%20Faith
notes: From the ruling of 2017-04-18 on Renewed Faith.
players:
  - name: Alex
    hand: [Renewed Faith]
    battlefield: [2 Plains]
  - name: Bianca
    hand: [Stifle]
    battlefield: [Island]
steps:
  - {activate: Renewed Faith, by: Alex}
branches:
  - name: trigger countered
    steps:
      - {cast: Stifle, by: Bianca, targets: [{ability: Renewed Faith, nth: 2}], shows: []}
      - {resolve: all}
      - {expect: {players: {Alex: {life: 20, hand: 1}}}}
  - name: cycling countered
    steps:
      - {resolve: top, choices: [{by: Alex, accept: true}]}
      - {cast: Stifle, by: Bianca, targets: [{ability: Renewed Faith}], shows: []}
      - {resolve: all}
      - {expect: {players: {Alex: {life: 22, hand: 0}}}}
