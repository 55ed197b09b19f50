format: 1
id: dependency-loop-goes-by-timestamp
title: Life and Limb and Conspiracy depend on each other, so the older applies first
rules:
  2026-04: ["613.8b"]
notes: Each changes what the other applies to. Life and Limb comes first, before the Bears are a Saproling, so they stay 2/2 and are no land.
players:
  - name: Alex
    hand: [Conspiracy]
    battlefield: [Life and Limb, Grizzly Bears, Forest, 5 Swamp]
  - name: Bianca
steps:
  - {cast: Conspiracy, by: Alex, pay: [5 Swamp]}
  - {resolve: all, choices: [{by: Alex, name: Saproling}]}
  - expect:
      cards: {Grizzly Bears: {types: [Creature], subtypes: [Saproling], power: 2}}
