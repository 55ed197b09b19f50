format: 1
id: sporecrown-thallid-damage-turns-lethal
title: Earlier damage kills a Fungus once Sporecrown Thallid is gone
rules:
  2026-04: ["120.6", "704.5g"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Sporecrown%20Thallid
notes: From the ruling of 2018-04-27 on Sporecrown Thallid.
players:
  - name: Alex
    hand: [2 Shock]
    battlefield: [2 Mountain]
  - name: Bianca
    battlefield: [Sporecrown Thallid, {card: Thallid Soothsayer, damage: 1}]
steps:
  - {cast: 1 Shock, by: Alex, targets: [Thallid Soothsayer]}
  - {resolve: all}
  - {expect: {cards: {Thallid Soothsayer: {zone: battlefield}}}}
  - {cast: 1 Shock, by: Alex, targets: [Sporecrown Thallid]}
  - {resolve: all}
  - {expect: {cards: {Thallid Soothsayer: {zone: graveyard}}}}
