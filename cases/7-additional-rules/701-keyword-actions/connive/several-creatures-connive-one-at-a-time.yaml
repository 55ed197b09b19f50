format: 1
id: several-creatures-connive-one-at-a-time
title: Creatures connive one at a time, the active player's first, and one that has died may be chosen to go first
rules:
  2026-04: ["701.50c", "701.50d"]
players:
  - name: Alex
    hand: [Lethal Scheme]
    battlefield: [Walking Corpse, Scathe Zombies, 2 Swamp]
    library: [Murder, Forest, Plains]
  - name: Bianca
    hand: [Ray of Command, Shock]
    battlefield: [Hill Giant, 4 Island, Mountain]
    library: [Fog, Plains]
steps:
  - cast: Lethal Scheme
    by: Alex
    targets: [Hill Giant]
    pay: [2 Swamp, {convoke: Walking Corpse}, {convoke: Scathe Zombies}]
branches:
  - name: one has died
    notes: The dead Corpse takes the nonland card, so the Zombies get no counter.
    steps:
      - {cast: Shock, by: Bianca, targets: [Walking Corpse]}
      - {resolve: all, choices: [{by: Alex, pick: [Walking Corpse]}]}
      - expect:
          cards: {Scathe Zombies: {power: 2}, Murder: {zone: graveyard}, Forest: {zone: graveyard}}
  - name: two controllers
    steps:
      - {cast: Ray of Command, by: Bianca, targets: [Walking Corpse], pay: [4 Island]}
      - resolve: all
        choices:
          - {by: Bianca, pick: [Fog], expect: {cards: {Murder: {zone: graveyard}}}}
      - expect:
          cards: {Scathe Zombies: {power: 3}, Walking Corpse: {power: 3}}
