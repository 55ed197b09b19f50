format: 1
id: aura-colour-earns-a-bonus
title: A creature that an Aura makes black gets an older bonus for black creatures
rules:
  2026-04: ["613.9", "613.1e"]
examples: ["613.9-2"]
notes: The rulebook's effects are about white; Eaten by Piranhas and Bad Moon do the same for black.
players:
  - name: Alex
    hand: [Eaten by Piranhas]
    battlefield: [Bad Moon, Hill Giant, 2 Island]
  - name: Bianca
steps:
  - {cast: Eaten by Piranhas, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Hill Giant: {colors: [black]}}}
    shows: ["613.1e"]
  - expect: {cards: {Hill Giant: {power: 2, toughness: 2}}}
