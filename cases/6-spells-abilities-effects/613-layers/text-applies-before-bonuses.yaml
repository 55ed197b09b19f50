format: 1
id: text-applies-before-bonuses
title: Crusade changed to say "green" gives its bonus to green creatures
rules:
  2026-04: ["613.1c"]
players:
  - name: Alex
    hand: [Crystal Spray]
    battlefield: [3 Island, Crusade, Grizzly Bears, Glory Seeker]
  - name: Bianca
steps:
  - {cast: Crystal Spray, by: Alex, targets: [Crusade]}
  - {resolve: all, choices: [{by: Alex, name: white}, {by: Alex, color: green}]}
  - expect: {cards: {Grizzly Bears: {power: 3, toughness: 3}, Glory Seeker: {power: 2, toughness: 2}}}
