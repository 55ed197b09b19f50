format: 1
id: geist-of-saint-traft-angel-attacks-elsewhere
title: The Angel of Geist of Saint Traft may attack a planeswalker while he attacks the player
rules:
  2026-04: ["508.4"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Geist%20of%20Saint%20Traft
notes: From the ruling of 2011-09-22 on Geist of Saint Traft.
players:
  - name: Alex
    battlefield: [Geist of Saint Traft]
  - name: Bianca
    battlefield: [{card: "Ajani, Caller of the Pride", as: ajani}]
steps:
  - {attack: {Geist of Saint Traft: Bianca}, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [ajani]}]}
  - {advance: end-combat}
  - {expect: {players: {Bianca: {life: 18}}, cards: {ajani: {zone: graveyard}}}}
