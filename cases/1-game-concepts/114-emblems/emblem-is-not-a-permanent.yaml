format: 1
id: emblem-is-not-a-permanent
title: An emblem outlasts an ability that destroys all permanents
rules:
  2026-04: ["114.5"]
notes: "The emblem makes the Memnite a 3/3. Vivien and the Plains show that the ability resolved."
players:
  - name: Alex
    battlefield: [{card: Vivien Reid, counters: {loyalty: 9}}, Plains, Memnite, {card: Worldslayer, attached_to: Memnite}]
  - name: Bianca
steps:
  - {activate: Vivien Reid, by: Alex, ability: "-8"}
  - resolve: all
  - {attack: {Memnite: Bianca}, by: Alex}
  - advance: end-combat
  - expect: {cards: {Memnite: {power: 3}, Vivien Reid: {zone: graveyard}, Plains: {zone: graveyard}}}
