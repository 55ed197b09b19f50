format: 1
id: mutagen-token
title: A Mutagen is sacrificed with one mana to put a +1/+1 counter on a creature
rules:
  2026-04: ["111.10v"]
players:
  - name: Alex
    hand: [Slithering Cryptid]
    battlefield: [4 Forest]
  - name: Bianca
steps:
  - {cast: Slithering Cryptid, by: Alex}
  - resolve: all
  - {activate: {token: Mutagen}, by: Alex, targets: [Slithering Cryptid]}
  - resolve: all
  - expect: {cards: {Slithering Cryptid: {counters: {+1/+1: 1}}}, count: [{token: Mutagen, is: 0}]}
