format: 1
id: shard-token
title: A Shard is an enchantment that is sacrificed with two mana to scry 1 and draw
rules:
  2026-04: ["111.10e"]
players:
  - name: Alex
    hand: [Niko Aris]
    battlefield: [Plains, 5 Island]
    library: [Grizzly Bears, Hill Giant]
  - name: Bianca
steps:
  - {cast: Niko Aris, by: Alex, x: 1}
  - resolve: all
  - expect: {count: [{token: Shard, types: [Enchantment], colors: [], is: 1}]}
  - {activate: {token: Shard}, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Grizzly Bears]}
  - expect: {players: {Alex: {hand: [Hill Giant]}}, count: [{token: Shard, is: 0}]}
