format: 1
id: battle-cry-pumps-other-attackers
title: Battle cry gives +1/+0 to the other attackers alone
rules:
  2026-04: ["702.91a"]
players:
  - {name: Alex, battlefield: [Accorder Paladin, Grizzly Bears, Hill Giant]}
  - {name: Bianca}
steps:
  - {attack: {Accorder Paladin: Bianca, Grizzly Bears: Bianca}, by: Alex}
  - resolve: all
  - expect: {cards: {Accorder Paladin: {power: 3}, Grizzly Bears: {power: 3, toughness: 2}, Hill Giant: {power: 3}}}
