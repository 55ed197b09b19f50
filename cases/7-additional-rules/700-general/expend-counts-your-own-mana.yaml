format: 1
id: expend-counts-your-own-mana
title: Expend 4 triggers on the spell that passes the fourth mana of its controller's, and on no other
rules:
  2026-04: ["700.14"]
players:
  - {name: Alex, hand: [Gray Ogre, Shock, Lightning Bolt], battlefield: [Bark-Knuckle Boxer, 5 Mountain]}
  - {name: Bianca, hand: [Inspiration], battlefield: [4 Island]}
steps:
  - {cast: Inspiration, by: Bianca, targets: [Bianca]}
  - expect: {game: {stack: 1}}
  - resolve: all
  - {cast: Gray Ogre, by: Alex}
  - expect: {game: {stack: 1}}
  - resolve: all
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - expect: {game: {stack: 2}}
  - resolve: all
  - {cast: Lightning Bolt, by: Alex, targets: [Bianca]}
  - expect: {game: {stack: 1}}
