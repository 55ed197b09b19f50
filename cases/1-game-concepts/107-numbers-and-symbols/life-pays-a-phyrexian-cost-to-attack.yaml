format: 1
id: life-pays-a-phyrexian-cost-to-attack
title: A Phyrexian symbol in a cost to attack can be paid with 2 life
rules:
  2026-04: ["107.4f", "508.1j"]
players:
  - name: Alex
    battlefield: [Grizzly Bears]
  - name: Bianca
    battlefield: [Norn's Annex]
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex, pay: [{life: 2}]}
  - expect: {players: {Alex: {life: 18}}, cards: {Grizzly Bears: {attacking: true}}}
