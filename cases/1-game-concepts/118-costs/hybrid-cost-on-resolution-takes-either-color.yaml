format: 1
id: hybrid-cost-on-resolution-takes-either-color
title: A hybrid cost that is paid as an ability resolves can be paid with its second color
rules:
  2026-04: ["118.13b"]
players:
  - name: Alex
    hand: [Innocent Blood]
    battlefield: ["Kels, Fight Fixer", Grizzly Bears, 2 Swamp]
  - name: Bianca
steps:
  - {cast: Innocent Blood, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Grizzly Bears]}
      - {by: Alex, accept: true}
  - expect: {players: {Alex: {hand: 1}}, count: [{name: Swamp, tapped: true, is: 2}]}
