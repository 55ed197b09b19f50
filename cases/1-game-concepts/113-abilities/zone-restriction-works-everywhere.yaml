format: 1
id: zone-restriction-works-everywhere
title: Haakon can be cast from the graveyard and not from the hand
rules:
  2026-04: ["113.6f"]
players:
  - name: Alex
    hand: [{card: "Haakon, Stromgald Scourge", as: held}]
    battlefield: [3 Swamp]
    graveyard: [{card: "Haakon, Stromgald Scourge", as: buried}]
  - name: Bianca
steps:
  - {cast: held, by: Alex, no_control: The other copy is cast next, refused: true}
  - {cast: buried, by: Alex}
  - resolve: all
  - expect: {cards: {buried: {zone: battlefield}}}
