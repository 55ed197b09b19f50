format: 1
id: apocalypse-chime-goes-by-name
title: Apocalypse Chime destroys Anaba Shaman, first printed in Homelands, and spares Hill Giant
rules:
  2026-04: ["206.3c"]
players:
  - name: Alex
    battlefield: [Apocalypse Chime, 2 Island]
  - name: Bianca
    battlefield: [Anaba Shaman, Hill Giant]
steps:
  - {activate: Apocalypse Chime, by: Alex}
  - resolve: all
  - expect: {cards: {Anaba Shaman: {zone: graveyard}, Hill Giant: {zone: battlefield}}}
