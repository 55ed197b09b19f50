format: 1
id: one-of-two-mana-abilities
title: A player picks which of a land's mana abilities to activate
rules:
  2026-04: ["605.3a"]
players:
  - {name: Alex, battlefield: [Crystal Vein]}
  - {name: Bianca}
branches:
  - name: plain
    steps:
      - {tap_for_mana: Crystal Vein, by: Alex, mana: C}
      - expect: {players: {Alex: {mana: C}}, cards: {Crystal Vein: {zone: battlefield}}}
  - name: sacrificed
    steps:
      - {tap_for_mana: Crystal Vein, by: Alex, ability: Sacrifice}
      - expect: {players: {Alex: {mana: CC}}, cards: {Crystal Vein: {zone: graveyard}}}
