format: 1
id: virtuous-role-token
title: A Virtuous Role gives +1/+1 for each enchantment its controller has, itself included
rules:
  2026-04: ["111.10p"]
players:
  - name: Alex
    hand: [Ellivere of the Wild Court]
    battlefield: [3 Forest, Plains, Grizzly Bears, Exploration]
  - name: Bianca
steps:
  - {cast: Ellivere of the Wild Court, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Grizzly Bears], if_asked: true}
  - expect: {cards: {Grizzly Bears: {power: 4, toughness: 4}}}
