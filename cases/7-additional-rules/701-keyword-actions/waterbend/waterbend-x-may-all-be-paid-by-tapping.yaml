format: 1
id: waterbend-x-may-all-be-paid-by-tapping
title: All of a waterbend X cost may be paid by tapping creatures
rules:
  2026-04: ["701.67a"]
players:
  - name: Alex
    battlefield: [{card: "Katara, Water Tribe's Hope", as: katara}, Grizzly Bears, Hill Giant, Gray Ogre]
  - name: Bianca
steps:
  - {activate: katara, by: Alex, x: 3, pay: [{waterbend: Grizzly Bears}, {waterbend: Hill Giant}, {waterbend: Gray Ogre}]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 3, tapped: true}}}
