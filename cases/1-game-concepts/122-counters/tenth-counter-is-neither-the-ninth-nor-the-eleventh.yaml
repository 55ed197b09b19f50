format: 1
id: tenth-counter-is-neither-the-ninth-nor-the-eleventh
title: An ability that waits for the tenth counter triggers for that counter alone
rules:
  2026-04: ["122.7"]
players:
  - name: Alex
    battlefield: [{card: Shang-Chi and the Ten Rings, counters: {+1/+1: 8}}, 2 Forest]
    hand: [{card: Battlegrowth, as: ninth}, {card: Battlegrowth, as: tenth}]
  - name: Bianca
steps:
  - {cast: ninth, by: Alex, targets: [Shang-Chi and the Ten Rings]}
  - resolve: all
  - expect: {players: {Alex: {life: 20}}}
  - {cast: tenth, by: Alex, targets: [Shang-Chi and the Ten Rings]}
  - resolve: all
  - expect: {players: {Alex: {life: 25, hand: 5}}, cards: {Shang-Chi and the Ten Rings: {counters: {+1/+1: 15}}}}
