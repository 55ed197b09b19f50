format: 1
id: chalice-of-the-void-counters-checked-at-cast
title: Chalice of the Void counters the spell even if it gains a counter in response
rules:
  2026-04: ["603.2"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Chalice%20of%20the%20Void
notes: From the ruling of 2018-03-16 on Chalice of the Void.
players:
  - name: Alex
    hand: [Shock, Steady Progress]
    battlefield: [Mountain, 3 Island]
  - name: Bianca
    battlefield: [{card: Chalice of the Void, counters: {charge: 1}}]
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {cast: Steady Progress, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Chalice of the Void]}]}
  - {expect: {players: {Bianca: {life: 20}}, cards: {Shock: {zone: graveyard}, Chalice of the Void: {counters: {charge: 2}}}}}
