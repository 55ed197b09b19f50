format: 1
id: sorcerers-wand-last-known-wizard
title: A Wizard carrying Sorcerer's Wand deals 2 even if it dies in response
rules:
  2026-04: ["608.2h", "113.7a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Sorcerer%27s%20Wand
notes: From the ruling of 2018-04-27 on Sorcerer's Wand.
players:
  - name: Alex
    battlefield: [Fugitive Wizard, {card: Sorcerer's Wand, attached_to: Fugitive Wizard}]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
steps:
  - {activate: Fugitive Wizard, by: Alex, targets: [Bianca]}
  - {cast: Shock, by: Bianca, targets: [Fugitive Wizard]}
  - {resolve: all}
  - {expect: {players: {Bianca: {life: 18}}, cards: {Fugitive Wizard: {zone: graveyard}}}}
