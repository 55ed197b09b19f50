format: 1
id: cost-reduced-to-nothing-is-zero
title: Frogmite with four artifacts is cast with no mana, and with three it is not
rules:
  2026-04: ["118.7", "113.6d"]
players:
  - name: Alex
    hand: [Frogmite, Memnite]
    battlefield: [3 Ornithopter]
  - name: Bianca
steps:
  - {cast: Frogmite, by: Alex, refused: true}
  - {cast: Memnite, by: Alex}
  - resolve: all
  - {cast: Frogmite, by: Alex}
  - resolve: all
  - expect: {cards: {Frogmite: {zone: battlefield}}}
