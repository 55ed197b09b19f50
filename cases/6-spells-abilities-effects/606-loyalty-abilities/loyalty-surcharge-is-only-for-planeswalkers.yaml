format: 1
id: loyalty-surcharge-is-only-for-planeswalkers
title: A surcharge on planeswalkers' loyalty abilities is not paid by a permanent that is no longer a planeswalker
rules:
  2026-04: ["606.5"]
players:
  - name: Alex
    battlefield: [Carth the Lion, Jace Beleren, {card: "Luxior, Giada's Gift", as: sword}, Island]
  - name: Bianca
branches:
  - name: a creature
    steps:
      - {activate: sword, by: Alex, ability: equip planeswalker, targets: [Jace Beleren]}
      - resolve: all
      - {activate: Jace Beleren, by: Alex, ability: "+2"}
      - expect: {cards: {Jace Beleren: {counters: {loyalty: 5}}}}
  - name: a planeswalker
    steps:
      - {activate: Jace Beleren, by: Alex, ability: "+2"}
      - expect: {cards: {Jace Beleren: {counters: {loyalty: 6}}}}
