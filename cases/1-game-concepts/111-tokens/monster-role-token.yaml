format: 1
id: monster-role-token
title: A Monster Role gives +1/+1 and trample
rules:
  2026-04: ["111.10k"]
players:
  - name: Alex
    hand: [Monstrous Rage]
    battlefield: [Mountain, Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Monstrous Rage, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Grizzly Bears: {power: 3, toughness: 3, keywords: [trample]}}}
