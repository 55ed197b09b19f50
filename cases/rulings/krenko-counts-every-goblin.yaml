format: 1
id: krenko-counts-every-goblin
title: Krenko, Mob Boss counts himself and the other nontoken Goblins that are there as his ability resolves
rules:
  2026-04: ["608.2h"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Krenko%2C%20Mob%20Boss
notes: From the ruling of 2012-07-01 on Krenko, Mob Boss.
players:
  - name: Alex
    battlefield: ['Krenko, Mob Boss', Raging Goblin, Goblin Piker, Grizzly Bears]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
steps:
  - {activate: 'Krenko, Mob Boss', by: Alex}
  - {cast: Shock, by: Bianca, targets: [Goblin Piker]}
  - {resolve: all}
  - {expect: {count: [{token: Goblin, is: 2}]}}
