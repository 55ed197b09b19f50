format: 1
id: sunbirds-invocation-free-spell-goes-first
title: The trigger of Sunbird's Invocation outlives a countered spell, and its free spell resolves first
rules:
  2026-04: ["603.3", "608.2g"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Sunbird%27s%20Invocation
notes: From the ruling of 2017-09-29 on Sunbird's Invocation.
players:
  - name: Alex
    hand: [Lava Spike]
    battlefield: [Sunbird's Invocation, Mountain]
    library: [Shock, 2 Plains]
  - name: Bianca
    hand: [Counterspell]
    battlefield: [2 Island]
steps:
  - {cast: Lava Spike, by: Alex, targets: [Bianca]}
branches:
  - name: order
    steps:
      - {resolve: top, choices: [{by: Alex, accept: true, if_asked: true}, {cast: Shock, by: Alex, targets: [Bianca]}], shows: ["608.2g"]}
      - {resolve: top}
      - {expect: {players: {Bianca: {life: 18}}, cards: {Lava Spike: {zone: stack}}}}
  - name: countered
    steps:
      - {cast: Counterspell, by: Bianca, targets: [Lava Spike]}
      - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {cast: Shock, by: Alex, targets: [Bianca]}], shows: ["608.2g"]}
      - {expect: {players: {Bianca: {life: 18}}, cards: {Lava Spike: {zone: graveyard}}}}
