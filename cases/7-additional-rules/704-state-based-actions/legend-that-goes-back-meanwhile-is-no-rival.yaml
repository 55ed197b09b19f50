format: 1
id: legend-that-goes-back-meanwhile-is-no-rival
title: A legend that returns to its owner while the legend rule is being applied is not put into a graveyard
rules:
  2026-04: ["704.5j", "800.4a"]
notes: >-
  Alex has taken Carissa's Isamaru with a Control Magic that Bianca owns, and it leaves the game with her.
players:
  - name: Alex
    battlefield: [{card: Control Magic, owner: Bianca, attached_to: taken}, Plains]
    hand: [{card: "Isamaru, Hound of Konda", as: own}]
  - name: Bianca
  - name: Carissa
    battlefield: [{card: "Isamaru, Hound of Konda", as: taken}]
steps:
  - {cast: own, by: Alex}
  - {resolve: all, choices: [{by: Alex, concede: Bianca}, {by: Alex, pick: [own], if_asked: true}]}
  - expect: {cards: {own: {zone: battlefield}, taken: {zone: battlefield, controller: Carissa}}}
