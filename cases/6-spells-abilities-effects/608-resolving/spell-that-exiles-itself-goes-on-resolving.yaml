format: 1
id: spell-that-exiles-itself-goes-on-resolving
title: Time Spiral exiles itself first and still does the rest
rules:
  2026-04: ["608.2m"]
players:
  - name: Alex
    hand: [Time Spiral]
    battlefield: [6 Island]
  - name: Bianca
setup:
  - {cast: Time Spiral, by: Alex}
steps:
  - {resolve: all, choices: [{by: Alex, pick: [], if_asked: true}]}
  - expect: {cards: {Time Spiral: {zone: exile}}, players: {Alex: {hand: 7}, Bianca: {hand: 7}}}
