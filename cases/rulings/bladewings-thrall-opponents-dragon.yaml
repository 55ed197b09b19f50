format: 1
id: bladewings-thrall-opponents-dragon
title: An opponent's Dragon brings Bladewing's Thrall back under its owner's control
rules:
  2026-04: ["113.6m", "603.3a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Bladewing%27s%20Thrall
notes: From the ruling of 2017-11-17 on Bladewing's Thrall.
players:
  - name: Alex
    hand: [Shivan Dragon]
    battlefield: [6 Mountain]
  - name: Bianca
    graveyard: [Bladewing's Thrall]
steps:
  - {cast: Shivan Dragon, by: Alex}
  - {resolve: all, choices: [{by: Bianca, accept: true}]}
  - {expect: {cards: {Bladewing's Thrall: {zone: battlefield, controller: Bianca}}}}
