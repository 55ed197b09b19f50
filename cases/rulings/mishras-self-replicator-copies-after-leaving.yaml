format: 1
id: mishras-self-replicator-copies-after-leaving
title: Mishra's Self-Replicator makes its copy even if it has died in response
rules:
  2026-04: ["608.2h", "707.2"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Mishra%27s%20Self-Replicator
notes: From the ruling of 2018-04-27 on Mishra's Self-Replicator.
players:
  - name: Alex
    hand: [Ornithopter]
    battlefield: [Mishra's Self-Replicator, Plains]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
steps:
  - {cast: Ornithopter, by: Alex}
  - {cast: Shock, by: Bianca, targets: [Mishra's Self-Replicator]}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - {expect: {cards: {Mishra's Self-Replicator: {zone: graveyard}}, count: [{token: Assembly-Worker, power: 2, is: 1}]}, shows: ["608.2h"]}
