format: 1
id: had-to-attack-needs-a-requirement
title: Firkraag rewards the damage of a creature that was required to attack, and not of one that chose to
rules:
  2026-04: ["506.6"]
players:
  - name: Alex
    battlefield: [{card: 'Firkraag, Cunning Instigator', as: firkraag}, Goblin Brigand, Grizzly Bears]
  - name: Bianca
steps:
  - {attack: {Goblin Brigand: Bianca, Grizzly Bears: Bianca}, by: Alex}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 16}, Alex: {hand: 1}}
      cards: {firkraag: {counters: {+1/+1: 1}}}
