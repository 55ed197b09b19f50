format: 1
id: defending-player-goes-by-each-attacker
title: For an ability that triggers on each attacker, the defending player is the one that this creature attacks
rules:
  2026-04: ["508.5a"]
players:
  - name: Alex
    battlefield: [Campaign of Vengeance, Grizzly Bears, Hill Giant]
  - name: Bianca
  - name: Carissa
  - name: Dana
steps:
  - {attack: {Grizzly Bears: Bianca, Hill Giant: Carissa}, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {life: 22}, Bianca: {life: 19}, Carissa: {life: 19}, Dana: {life: 20}}}
