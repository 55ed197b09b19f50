format: 1
id: terastodon-pays-for-each-permanent-buried
title: Terastodon gives an Elephant for each permanent that reached a graveyard
rules:
  2026-04: ["608.2h"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Terastodon
notes: A ruling on Terastodon says that a permanent that stays on the battlefield earns no token. The others' controllers are found by last known information.
players:
  - {name: Alex, hand: [Terastodon], battlefield: [8 Forest]}
  - {name: Bianca, battlefield: [Sol Ring, Darksteel Ingot, Mind Stone]}
steps:
  - {cast: Terastodon, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Sol Ring, Darksteel Ingot, Mind Stone]}, {by: Alex, accept: true}]}
  - {expect: {count: [{token: Elephant, controller: Bianca, is: 2}]}}
