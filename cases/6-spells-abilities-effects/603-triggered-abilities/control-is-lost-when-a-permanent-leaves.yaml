format: 1
id: control-is-lost-when-a-permanent-leaves
title: An ability that triggers on losing control of a permanent triggers when it is destroyed
rules:
  2026-04: ["603.10d"]
players:
  - name: Alex
    battlefield: [Gustha's Scepter, 2 Mountain]
    hand: [Grizzly Bears, Shatter]
  - name: Bianca
steps:
  - {activate: Gustha's Scepter, by: Alex, ability: face down}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears]}]}
  - {cast: Shatter, by: Alex, targets: [Gustha's Scepter]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
