format: 1
id: permission-to-play-one-land-is-used-up
title: Muldrotha allows one land a turn from the graveyard, though a second land may be played from the hand
rules:
  2026-04: ["305.1"]
players:
  - name: Alex
    battlefield: [{card: "Muldrotha, the Gravetide", as: muldrotha}, Zell Dincht]
    hand: [Swamp]
    graveyard: [{card: Forest, as: first}, {card: Forest, as: second}]
  - name: Bianca
steps:
  - {play: first, by: Alex}
  - {play: second, by: Alex, refused: true}
  - {play: Swamp, by: Alex}
  - expect: {cards: {first: {zone: battlefield}, second: {zone: graveyard}, Swamp: {zone: battlefield}}}
