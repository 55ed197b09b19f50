format: 1
id: control-applies-before-bonuses
title: A stolen creature gets its new controller's older anthem and loses its owner's
rules:
  2026-04: ["613.1b"]
players:
  - name: Alex
    hand: [Control Magic]
    battlefield: [4 Island, Glorious Anthem]
  - name: Bianca
    battlefield: [Grizzly Bears, Castle]
steps:
  - {cast: Control Magic, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {controller: Alex, power: 3, toughness: 3}}}
