format: 1
id: could-produce-follows-the-other-lands
title: Two Exotic Orchards alone make no mana, but with a Forest beside one of them each makes green
rules:
  2026-04: ["106.7"]
examples: ["106.7-1"]
players:
  - name: Alex
    hand: [Forest]
    battlefield: [{card: Exotic Orchard, as: mine}]
  - name: Bianca
    battlefield: [{card: Exotic Orchard, as: hers}]
branches:
  - name: orchards alone
    steps:
      - {tap_for_mana: mine, by: Alex, choices: [{by: Alex, color: green, if_asked: true}]}
      - expect: {players: {Alex: {mana: ""}}}
  - name: with a forest
    steps:
      - {play: Forest, by: Alex}
      - {tap_for_mana: mine, by: Alex, mana: G, shows: ["106.7"]}
      - {tap_for_mana: hers, by: Bianca, mana: G}
      - expect: {players: {Alex: {mana: G}, Bianca: {mana: G}}}
