format: 1
id: essence-flux-checks-after-return
title: Essence Flux asks whether the creature is a Spirit once it is back
rules:
  2026-04: ["608.2c", "400.7"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Essence%20Flux
notes: From the ruling of 2016-04-08 on Essence Flux.
players:
  - name: Alex
    hand: [Essence Flux]
    battlefield: [Island, {card: Blessed Spirits, face_down: true}]
  - name: Bianca
steps:
  - {cast: Essence Flux, by: Alex, targets: [Blessed Spirits]}
  - {resolve: all}
  - {expect: {cards: {Blessed Spirits: {face_down: false, power: 3, toughness: 3}}}}
