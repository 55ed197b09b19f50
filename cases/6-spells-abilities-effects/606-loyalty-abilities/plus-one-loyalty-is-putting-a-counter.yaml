format: 1
id: plus-one-loyalty-is-putting-a-counter
title: A loyalty cost of +1 puts a counter on the planeswalker, which a replacement effect can double
rules:
  2026-04: ["606.4", "107.7"]
players:
  - name: Alex
    battlefield: [{card: "Vorinclex, Monstrous Raider", as: praetor}, Ajani Goldmane]
  - name: Bianca
steps:
  - {activate: Ajani Goldmane, by: Alex, ability: "+1"}
  - expect: {cards: {Ajani Goldmane: {counters: {loyalty: 6}}}}
