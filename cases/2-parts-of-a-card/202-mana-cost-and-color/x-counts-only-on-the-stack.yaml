format: 1
id: x-counts-only-on-the-stack
title: X counts towards mana value on the stack and is 0 once the spell is a permanent
rules:
  2026-04: ["202.3e", "107.3g"]
players:
  - name: Alex
    hand: [Endless One]
    battlefield: [4 Plains]
  - name: Bianca
    hand: [Smother]
    battlefield: [2 Swamp]
steps:
  - {cast: Endless One, by: Alex, x: 4}
  - expect: {cards: {Endless One: {mana_value: 4}}}
  - resolve: all
  - {cast: Smother, by: Bianca, targets: [Endless One]}
  - resolve: all
  - expect: {cards: {Endless One: {zone: graveyard, mana_value: 0}}}
