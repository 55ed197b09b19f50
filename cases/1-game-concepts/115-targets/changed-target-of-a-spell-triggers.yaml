format: 1
id: changed-target-of-a-spell-triggers
title: A creature that becomes a spell's new target triggers its ability
rules:
  2026-04: ["115.7d"]
notes: Shock alone would not kill it.
players:
  - name: Alex
    battlefield: [Mountain, Phantasmal Dragon]
    hand: [Shock]
  - name: Bianca
    battlefield: [2 Island]
    hand: [Redirect]
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {cast: Redirect, by: Bianca, targets: [Shock]}
  - {resolve: all, choices: [{by: Bianca, accept: true, if_asked: true}, {by: Bianca, pick: [Phantasmal Dragon]}]}
  - expect: {cards: {Phantasmal Dragon: {zone: graveyard}}, players: {Bianca: {life: 20}}}
