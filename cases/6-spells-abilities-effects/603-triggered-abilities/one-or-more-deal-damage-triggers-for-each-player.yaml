format: 1
id: one-or-more-deal-damage-triggers-for-each-player
title: "\"One or more creatures deal combat damage to a player\" triggers once for each player who is dealt damage"
rules:
  2026-04: ["603.2c"]
players:
  - name: Alex
    battlefield: [Keeper of Fables, Grizzly Bears, Hill Giant]
  - name: Bianca
  - name: Carissa
steps:
  - {attack: {Keeper of Fables: Bianca, Grizzly Bears: Bianca, Hill Giant: Carissa}, by: Alex}
  - advance: end-combat
  - expect: {players: {Alex: {hand: 2}}}
