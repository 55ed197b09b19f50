format: 1
id: token-copy-of-an-aura-gets-a-host
title: A token that is a copy of an Aura is created, and its controller chooses what it enchants
rules:
  2026-04: ["303.4f", "303.4i"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Hill Giant, {card: Holy Strength, attached_to: Grizzly Bears}, 4 Island]
    hand: [Mythos of Illuna]
  - name: Bianca
steps:
  - {cast: Mythos of Illuna, by: Alex, targets: [Holy Strength]}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant]}]}
  - expect: {cards: {Hill Giant: {power: 4, toughness: 5}}}
