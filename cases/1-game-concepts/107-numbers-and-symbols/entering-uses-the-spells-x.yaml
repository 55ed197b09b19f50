format: 1
id: entering-uses-the-spells-x
title: A permanent enters with the X of the spell it was, and with 0 if it was not cast
rules:
  2026-04: ["107.3m"]
players:
  - name: Alex
    hand: [Wildwood Scourge, Momentary Blink]
    battlefield: [4 Forest, 2 Plains]
  - name: Bianca
steps:
  - {cast: Wildwood Scourge, by: Alex, x: 3, pay: [4 Forest]}
  - resolve: all
  - expect: {cards: {Wildwood Scourge: {counters: {+1/+1: 3}}}}
  - {cast: Momentary Blink, by: Alex, targets: [Wildwood Scourge]}
  - resolve: all
  - expect: {cards: {Wildwood Scourge: {zone: graveyard}}}
