format: 1
id: blocks-a-creature-triggers-for-the-attacker
title: Skewer Slinger triggers for the creature that it blocks and not for another attacker
rules:
  2026-04: ["509.3b"]
players:
  - name: Alex
    battlefield: [Hill Giant, Grizzly Bears]
  - name: Bianca
    battlefield: [Skewer Slinger]
steps:
  - {attack: {Hill Giant: Bianca, Grizzly Bears: Bianca}, by: Alex}
  - {block: {Skewer Slinger: Hill Giant}, by: Bianca}
  - expect:
      game: {stack: 1}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {damage: 0}}}
  - expect: {cards: {Hill Giant: {damage: 1}}}
    shows: []
