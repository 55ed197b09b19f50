format: 1
id: creature-spell-has-an-adventure
title: An adventurer cast as a creature still has an Adventure
rules:
  2026-04: ["715.2a"]
players:
  - name: Alex
    battlefield: [Edgewall Innkeeper, 2 Mountain]
    hand: [{card: Rimrock Knight, as: knight}, Ornithopter]
  - name: Bianca
steps:
  - {cast: Ornithopter, by: Alex}
  - resolve: all
  - expect:
      players: {Alex: {hand: 1}}
  - {cast: knight, by: Alex}
  - resolve: all
  - expect:
      players: {Alex: {hand: 1}}
      cards: {knight: {zone: battlefield}}
