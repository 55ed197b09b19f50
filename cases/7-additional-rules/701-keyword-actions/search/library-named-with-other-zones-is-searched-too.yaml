format: 1
id: library-named-with-other-zones-is-searched-too
title: A search of graveyard, hand and library is a search of the library, wherever the cards are found
rules:
  2026-04: ["701.23a"]
players:
  - name: Alex
    battlefield: [{card: Grizzly Bears, as: first}, 4 Swamp]
    hand: [Eradicate]
    graveyard: [{card: Grizzly Bears, as: dead}]
  - name: Bianca
    battlefield: [Archivist of Oghma]
steps:
  - {cast: Eradicate, by: Alex, targets: [first]}
  - {resolve: all, choices: [{by: Alex, pick: [dead], if_asked: true}]}
  - expect: {cards: {dead: {zone: exile}}, players: {Bianca: {life: 21, hand: 1}}}
