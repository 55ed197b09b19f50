format: 1
id: equip-planeswalker
title: Equip planeswalker attaches to a planeswalker that is no creature
rules:
  2026-04: ["702.6e"]
players:
  - name: Alex
    battlefield: [{card: "Luxior, Giada's Gift", as: sword}, Jace Beleren, Plains]
  - name: Bianca
steps:
  - {activate: sword, by: Alex, targets: [Jace Beleren], ability: Equip planeswalker}
  - resolve: all
  - expect: {cards: {sword: {attached_to: Jace Beleren}}}
  - expect: {cards: {Jace Beleren: {power: 3, toughness: 3}}}
    shows: []
