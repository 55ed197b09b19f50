format: 1
id: battle-cry-pumps-other-attackers
title: Battle cry gives +1/+0 to the other attackers alone
rules:
  2026-04: ["702.91a"]
players:
  - {name: Alex, battlefield: [Sanguine Evangelist, Grizzly Bears, Hill Giant]}
  - {name: Bianca}
steps:
  - {attack: {Sanguine Evangelist: Bianca, Grizzly Bears: Bianca}, by: Alex}
  - resolve: all
  - expect: {cards: {Sanguine Evangelist: {power: 2}, Grizzly Bears: {power: 3, toughness: 2}, Hill Giant: {power: 3}}}
