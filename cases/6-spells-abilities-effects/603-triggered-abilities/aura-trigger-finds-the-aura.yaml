format: 1
id: aura-trigger-finds-the-aura
title: Angelic Destiny finds itself in the graveyard after the enchanted creature dies
rules:
  2026-04: ["603.6e"]
players:
  - name: Alex
    hand: [Murder]
    battlefield: [3 Swamp, Grizzly Bears, {card: Angelic Destiny, attached_to: Grizzly Bears}]
  - name: Bianca
steps:
  - {cast: Murder, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Angelic Destiny: {zone: hand}, Grizzly Bears: {zone: graveyard}}}
