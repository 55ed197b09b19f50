format: 1
id: cards-in-a-public-zone-cannot-be-missed
title: A search for all cards with a name may miss one in the library, but not one in the graveyard
rules:
  2026-04: ["701.23b"]
players:
  - name: Alex
    battlefield: [4 Swamp]
    hand: [Eradicate]
  - name: Bianca
    battlefield: [{card: Grizzly Bears, as: first}]
    graveyard: [{card: Grizzly Bears, as: dead}]
    library: [{card: Grizzly Bears, as: hidden}, Forest]
steps:
  - {cast: Eradicate, by: Alex, targets: [first]}
  - {resolve: all, choices: [{by: Alex, pick: [], refused: true}, {by: Alex, pick: [dead]}, {by: Alex, pick: [], if_asked: true}]}
  - expect: {cards: {dead: {zone: exile}, hidden: {zone: library}}}
