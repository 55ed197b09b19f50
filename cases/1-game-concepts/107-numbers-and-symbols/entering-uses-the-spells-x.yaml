format: 1
id: entering-uses-the-spells-x
title: A permanent enters with the X of the spell it was, and with 0 if it was not cast
rules:
  2026-04: ["107.3m"]
players:
  - name: Alex
    hand: [Endless One, Cloudshift]
    battlefield: [4 Plains]
  - name: Bianca
steps:
  - {cast: Endless One, by: Alex, x: 3}
  - resolve: all
  - expect: {cards: {Endless One: {counters: {+1/+1: 3}}}}
  - {cast: Cloudshift, by: Alex, targets: [Endless One]}
  - resolve: all
  - expect: {cards: {Endless One: {zone: graveyard}}}
