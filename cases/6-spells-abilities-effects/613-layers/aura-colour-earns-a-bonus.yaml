format: 1
id: aura-colour-earns-a-bonus
title: A creature that an Aura makes black gets an older bonus for black creatures
rules:
  2026-04: ["613.9", "613.1e"]
examples: ["613.9-2"]
notes: The rulebook's effects are about white; Sinister Strength and Bad Moon do the same for black.
players:
  - name: Alex
    hand: [Sinister Strength]
    battlefield: [Bad Moon, Grizzly Bears, 2 Swamp]
  - name: Bianca
steps:
  - {cast: Sinister Strength, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {colors: [black]}}}
    shows: ["613.1e"]
  - expect: {cards: {Grizzly Bears: {power: 6, toughness: 4}}}
