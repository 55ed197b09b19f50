format: 1
id: structural-collapse-takes-two-if-it-can
title: An artifact land that is the only land can't be Structural Collapse's artifact while there is another
rules:
  2026-04: ['609.3']
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Structural%20Collapse
notes: From a ruling on Structural Collapse.
players:
  - name: Alex
    battlefield: [6 Mountain]
    hand: [Structural Collapse]
  - name: Bianca
    battlefield: [Darksteel Citadel, Shuko]
steps:
  - {cast: Structural Collapse, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Bianca, if_asked: true, pick: [Shuko], offered: [Shuko]}, {by: Bianca, if_asked: true, pick: [Darksteel Citadel]}]}
  - {expect: {players: {Bianca: {battlefield: 0, life: 18}}}}
