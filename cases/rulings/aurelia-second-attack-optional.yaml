format: 1
id: aurelia-second-attack-optional
title: Nobody has to attack in the extra combat from Aurelia, the Warleader
rules:
  2026-04: ["508.1a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Aurelia%2C%20the%20Warleader
notes: From the ruling of 2013-01-24 on Aurelia, the Warleader.
players:
  - name: Alex
    battlefield: ['Aurelia, the Warleader', Grizzly Bears]
  - name: Bianca
steps:
  - {attack: {'Aurelia, the Warleader': Bianca, Grizzly Bears: Bianca}, by: Alex}
  - {resolve: all}
  - {advance: end-combat}
  - {advance: begin-combat}
  - {attack: {}, by: Alex}
  - {advance: main-2, shows: []}
  - {expect: {players: {Bianca: {life: 15}}}}
