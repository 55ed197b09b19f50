format: 1
id: etali-additional-costs-apply
title: A spell cast for free through Etali, Primal Storm may still be kicked
rules:
  2026-04: ["118.9d", "601.2f"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Etali%2C%20Primal%20Storm
notes: From the ruling of 2018-01-19 on Etali, Primal Storm.
players:
  - name: Alex
    battlefield: ['Etali, Primal Storm', 4 Mountain]
    library: [Burst Lightning, 2 Plains]
  - name: Bianca
steps:
  - {attack: {'Etali, Primal Storm': Bianca}, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true, source: 'Etali, Primal Storm'}, {cast: Burst Lightning, by: Alex, targets: [Bianca]}, {by: Alex, accept: true, source: Burst Lightning}]}
  - {expect: {players: {Bianca: {life: 16}}, count: [{subtypes: [Mountain], tapped: true, is: 4}]}}
