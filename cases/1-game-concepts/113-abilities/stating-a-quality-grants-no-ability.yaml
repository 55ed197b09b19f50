format: 1
id: stating-a-quality-grants-no-ability
title: Muraganda Petroglyphs boosts a Bear that is made black or unblockable, but not one that is given flying
rules:
  2026-04: ["113.12"]
examples: ["113.12-1"]
players:
  - name: Alex
    battlefield: [Muraganda Petroglyphs, {card: Runeclaw Bear, as: flier}, {card: Runeclaw Bear, as: dark}, {card: Runeclaw Bear, as: hidden}, {card: Flight, attached_to: flier}, {card: Sinister Strength, attached_to: dark}, {card: Cloak of Mists, attached_to: hidden}]
  - name: Bianca
steps:
  - expect: {cards: {flier: {power: 2}, dark: {power: 7}, hidden: {power: 4}}}
