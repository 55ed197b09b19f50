format: 1
id: krenko-counts-every-goblin
title: Krenko, Mob Boss counts himself and other nontoken Goblins
rules:
  2026-04: ["608.2h"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Krenko%2C%20Mob%20Boss
notes: From the ruling of 2012-07-01 on Krenko, Mob Boss.
players:
  - name: Alex
    battlefield: ['Krenko, Mob Boss', Raging Goblin, Grizzly Bears]
  - name: Bianca
steps:
  - {activate: 'Krenko, Mob Boss', by: Alex}
  - {resolve: all}
  - {expect: {count: [{token: Goblin, is: 2}]}}
