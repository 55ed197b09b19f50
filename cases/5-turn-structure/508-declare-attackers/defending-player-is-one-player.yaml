format: 1
id: defending-player-is-one-player
title: With two players attacked, an attacker's ability affects only the one that it attacks
rules:
  2026-04: ["508.5a", "802.2a"]
players:
  - name: Alex
    battlefield: [Swamp Mosquito, Grizzly Bears]
  - name: Bianca
  - name: Carissa
steps:
  - {attack: {Grizzly Bears: Bianca, Swamp Mosquito: Carissa}, by: Alex}
  - advance: end-combat
  - expect: {players: {Bianca: {poison: 0}}}
  - expect: {players: {Carissa: {poison: 1}}}
    shows: []
