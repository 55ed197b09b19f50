format: 1
id: delayed-trigger-waits-for-the-next-untapping
title: Merieke's delayed trigger ignores an untapping that came before her ability resolved
rules:
  2026-04: ["603.7a"]
examples: ["603.7a-2"]
players:
  - name: Alex
    hand: [{card: Emerald Charm, as: first}, {card: Emerald Charm, as: second}]
    battlefield: [Merieke Ri Berit, 2 Forest, Icy Manipulator, Island]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {activate: Merieke Ri Berit, by: Alex, targets: [Hill Giant]}
  - {cast: first, by: Alex, targets: [Merieke Ri Berit], modes: [1]}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: battlefield, controller: Alex}}}
  - {activate: Icy Manipulator, by: Alex, targets: [Merieke Ri Berit], pay: [Island]}
  - resolve: all
  - {cast: second, by: Alex, targets: [Merieke Ri Berit], modes: [1]}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: graveyard}}}
