format: 1
id: svogthos-and-later-settings
title: "The size that Svogthos gives itself competes by timestamp with other settings, under any bonus"
rules:
  2026-04: ["613.4b", "613.7b", "604.3a"]
examples: ["613.6-4"]
players:
  - name: Alex
    hand: [{card: Vivify, as: first}, {card: Vivify, as: second}, Aggressive Urge, Cremate]
    battlefield: [{card: "Svogthos, the Restless Tomb", as: tomb}, 12 Forest, 2 Swamp]
    graveyard: [9 Grizzly Bears, Hill Giant]
  - name: Bianca
steps:
  - {cast: first, by: Alex, targets: [tomb], pay: [3 Forest]}
  - resolve: all
  - {cast: Aggressive Urge, by: Alex, targets: [tomb], pay: [2 Forest]}
  - resolve: all
  - expect: {cards: {tomb: {power: 4, toughness: 4}}}
  - {activate: tomb, by: Alex, pay: [4 Forest, 1 Swamp]}
  - resolve: all
  - expect: {cards: {tomb: {power: 11, toughness: 11}}}
  - {cast: Cremate, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {tomb: {power: 10, toughness: 10}}}
  - {cast: second, by: Alex, targets: [tomb], pay: [3 Forest]}
  - resolve: all
  - expect: {cards: {tomb: {power: 4, toughness: 4}}}
