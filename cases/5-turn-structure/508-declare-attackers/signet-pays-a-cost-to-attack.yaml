format: 1
id: signet-pays-a-cost-to-attack
title: A mana ability that itself costs mana can be used to pay a cost to attack
rules:
  2026-04: ["508.1i", "508.1j"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Island, Dimir Signet]
  - name: Bianca
    battlefield: [Propaganda]
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex, pay: [Island, Dimir Signet]}
  - expect: {cards: {Grizzly Bears: {attacking: true}, Dimir Signet: {tapped: true}}}
