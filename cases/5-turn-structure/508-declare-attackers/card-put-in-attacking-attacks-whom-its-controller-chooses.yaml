format: 1
id: card-put-in-attacking-attacks-whom-its-controller-chooses
title: A creature that Shadowfax puts in attacking may attack another opponent than Shadowfax does
rules:
  2026-04: ["508.4"]
players:
  - name: Alex
    battlefield: ["Shadowfax, Lord of Horses"]
    hand: [Grizzly Bears]
  - name: Bianca
  - name: Carissa
steps:
  - {attack: {"Shadowfax, Lord of Horses": Bianca}, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Grizzly Bears], if_asked: true}, {by: Alex, pick: [Carissa]}]}
  - expect: {cards: {Grizzly Bears: {attacks: Carissa}}}
