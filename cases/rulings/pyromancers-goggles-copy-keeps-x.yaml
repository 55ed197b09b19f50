format: 1
id: pyromancers-goggles-copy-keeps-x
title: The copy made by Pyromancer's Goggles has the X of the original
rules:
  2026-04: ["707.10"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Pyromancer%27s%20Goggles
notes: From the ruling of 2015-06-22 on Pyromancer's Goggles.
players:
  - name: Alex
    hand: [Blaze]
    battlefield: [Pyromancer's Goggles, 3 Forest]
  - name: Bianca
steps:
  - {tap_for_mana: Pyromancer's Goggles, by: Alex}
  - {cast: Blaze, by: Alex, targets: [Bianca], x: 3}
  - {resolve: all, choices: [{by: Alex, accept: false, if_asked: true}]}
  - {expect: {players: {Bianca: {life: 14}}}}
