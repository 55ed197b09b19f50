format: 1
id: pyromancers-goggles-you-is-the-copys-controller
title: The copy made by Pyromancer's Goggles gains life for the player who controls the copy
rules:
  2026-04: ["707.10", "109.5"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Pyromancer%27s%20Goggles
notes: From the ruling of 2015-06-22 on Pyromancer's Goggles.
players:
  - name: Alex
    hand: [Lightning Helix]
    battlefield: [Pyromancer's Goggles, Plains]
  - name: Bianca
steps:
  - {tap_for_mana: Pyromancer's Goggles, by: Alex}
  - {cast: Lightning Helix, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Alex, accept: false, if_asked: true}]}
  - {expect: {players: {Alex: {life: 26}, Bianca: {life: 14}}}}
