format: 1
id: golgothian-sylex-goes-by-name
title: Golgothian Sylex takes Ornithopter, first printed in Antiquities, and spares Memnite
rules:
  2026-04: ["206.3b"]
players:
  - name: Alex
    battlefield: [Golgothian Sylex, Island]
  - name: Bianca
    battlefield: [Ornithopter, Memnite]
steps:
  - {activate: Golgothian Sylex, by: Alex}
  - resolve: all
  - expect: {cards: {Ornithopter: {zone: graveyard}, Memnite: {zone: battlefield}}}
