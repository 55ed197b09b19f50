format: 1
id: fungal-infection-no-token-without-target
title: Fungal Infection makes no Saproling when its target has left
rules:
  2026-04: ["608.2b"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Fungal%20Infection
notes: From the ruling of 2018-04-27 on Fungal Infection.
players:
  - name: Alex
    hand: [Fungal Infection]
    battlefield: [Swamp]
  - name: Bianca
    hand: [Unsummon]
    battlefield: [Island, Grizzly Bears]
steps:
  - {cast: Fungal Infection, by: Alex, targets: [Grizzly Bears]}
  - {cast: Unsummon, by: Bianca, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {cards: {Fungal Infection: {zone: graveyard}}, count: [{token: Saproling, is: 0}]}}
