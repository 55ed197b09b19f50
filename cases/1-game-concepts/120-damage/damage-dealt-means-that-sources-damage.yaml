format: 1
id: damage-dealt-means-that-sources-damage
title: Armadillo Cloak gains life only for the enchanted creature's share of the combat damage
rules:
  2026-04: ["120.9"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Hill Giant, {card: Armadillo Cloak, attached_to: Grizzly Bears}]
  - name: Bianca
steps:
  - {attack: {Grizzly Bears: Bianca, Hill Giant: Bianca}, by: Alex}
  - advance: end-combat
  - expect: {players: {Alex: {life: 24}, Bianca: {life: 13}}}
