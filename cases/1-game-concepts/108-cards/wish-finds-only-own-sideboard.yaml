format: 1
id: wish-finds-only-own-sideboard
title: Burning Wish brings in a card from its caster's sideboard, who owns it
rules:
  2026-04: ["108.3b"]
players:
  - name: Alex
    hand: [Burning Wish]
    battlefield: [2 Mountain]
    sideboard: [Lava Axe]
  - name: Bianca
    sideboard: [Divination]
steps:
  - {cast: Burning Wish, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Lava Axe], if_asked: true, offered: [Lava Axe]}
  - expect: {cards: {Lava Axe: {zone: hand, owner: Alex}, Divination: {zone: sideboard}}}
