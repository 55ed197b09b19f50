format: 1
id: kaalia-of-the-vast-not-on-planeswalker
title: Kaalia of the Vast triggers on attacking an opponent but not on attacking a planeswalker
rules:
  2026-04: ["508.3a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Kaalia%20of%20the%20Vast
notes: From the ruling of 2011-09-22 on Kaalia of the Vast.
players:
  - name: Alex
    battlefield: [Kaalia of the Vast]
    hand: [Serra Angel]
  - name: Bianca
    battlefield: [{card: "Ajani, Caller of the Pride", as: ajani}]
branches:
  - name: planeswalker
    steps:
      - {attack: {Kaalia of the Vast: ajani}, by: Alex}
      - {expect: {game: {stack: 0}}}
  - name: player
    steps:
      - {attack: {Kaalia of the Vast: Bianca}, by: Alex}
      - {expect: {game: {stack: 1}}}
