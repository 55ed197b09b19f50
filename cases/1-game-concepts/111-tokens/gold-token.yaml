format: 1
id: gold-token
title: A Gold is sacrificed for one mana of any color, even while tapped
rules:
  2026-04: ["111.10c"]
players:
  - name: Alex
    hand: [Gild]
    battlefield: [4 Swamp]
  - name: Bianca
    battlefield: [Grizzly Bears, Kismet]
steps:
  - {cast: Gild, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {count: [{token: Gold, types: [Artifact], tapped: true, is: 1}]}
  - {tap_for_mana: {token: Gold}, by: Alex, mana: G}
  - expect: {players: {Alex: {mana: G}}, count: [{token: Gold, is: 0}]}
