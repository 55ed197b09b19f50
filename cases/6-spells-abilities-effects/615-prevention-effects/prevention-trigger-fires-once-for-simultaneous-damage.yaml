format: 1
id: prevention-trigger-fires-once-for-simultaneous-damage
title: Selfless Squire triggers once when damage from two attackers is prevented together
rules:
  2026-04: ["615.13"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Hill Giant]
  - name: Bianca
    hand: [Selfless Squire]
    battlefield: [4 Plains]
steps:
  - {attack: {Grizzly Bears: Bianca, Hill Giant: Bianca}, by: Alex}
  - {cast: Selfless Squire, by: Bianca}
  - resolve: all
  - advance: combat-damage
  - expect: {game: {stack: 1}}
  - resolve: all
  - expect: {cards: {Selfless Squire: {counters: {+1/+1: 5}}}, players: {Bianca: {life: 20}}}
