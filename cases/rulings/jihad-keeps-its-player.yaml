format: 1
id: jihad-keeps-its-player
title: Jihad goes on watching the chosen player after another player takes it
rules:
  2026-04: ["607.2d"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Jihad
notes: From the ruling of 2004-10-04 on Jihad.
players:
  - name: Alex
    hand: [Jihad]
    battlefield: [3 Plains, Eager Cadet]
  - name: Bianca
    battlefield: [Grizzly Bears]
  - name: Carissa
    hand: [Steal Enchantment]
    battlefield: [2 Island]
steps:
  - {cast: Jihad, by: Alex}
  - {resolve: all, choices: [{by: Alex, color: green}, {by: Alex, pick: [Bianca]}, {by: Alex, first: {ability: Jihad, nth: 1}, if_asked: true}]}
  - {advance: {turn: Carissa, step: main-1}}
  - {cast: Steal Enchantment, by: Carissa, targets: [Jihad]}
  - {resolve: all}
  - {expect: {cards: {Jihad: {zone: battlefield, controller: Carissa}, Eager Cadet: {power: 3, toughness: 2}}}}
