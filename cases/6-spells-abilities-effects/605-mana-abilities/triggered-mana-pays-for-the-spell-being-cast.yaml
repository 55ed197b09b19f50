format: 1
id: triggered-mana-pays-for-the-spell-being-cast
title: Lavaleaper's extra mana can pay for the spell that the land was tapped for
rules:
  2026-04: ["605.4a"]
examples: ["605.4a-1"]
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: [Forest, Lavaleaper]
  - name: Bianca
steps:
  - {cast: Grizzly Bears, by: Alex, pay: [Forest]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}}
