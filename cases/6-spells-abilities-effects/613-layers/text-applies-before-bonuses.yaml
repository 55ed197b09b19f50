format: 1
id: text-applies-before-bonuses
title: Crusade changed to say "green" gives its bonus to green creatures
rules:
  2026-04: ["613.1c"]
players:
  - name: Alex
    hand: [Sleight of Mind]
    battlefield: [Island, Crusade, Grizzly Bears, Glory Seeker]
  - name: Bianca
steps:
  - {cast: Sleight of Mind, by: Alex, targets: [Crusade]}
  - {resolve: all, choices: [{by: Alex, color: white}, {by: Alex, color: green}]}
  - expect: {cards: {Grizzly Bears: {power: 3, toughness: 3}, Glory Seeker: {power: 2, toughness: 2}}}
