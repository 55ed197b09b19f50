format: 1
id: force-bubble-one-takes-it-all
title: With two of Force Bubble, the one chosen takes all of the damage
rules:
  2026-04: ["616.1"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Force%20Bubble
notes: From the ruling of 2004-10-04 on Force Bubble.
players:
  - name: Alex
    battlefield: [Hill Giant]
  - name: Bianca
    battlefield: [{card: Force Bubble, as: one}, {card: Force Bubble, as: two}]
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {advance: combat-damage, choices: [{by: Bianca, first: two}]}
  - {expect: {players: {Bianca: {life: 20}}, cards: {two: {counters: {depletion: 3}}, one: {counters: {depletion: 0}}}}}
