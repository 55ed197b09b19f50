format: 1
id: dependency-loop-goes-by-timestamp
title: Effects that depend on each other go by timestamp, and an older one that depends on them still waits
rules:
  2026-04: ["613.8b"]
notes: >-
  Conspiracy and Life and Limb each change what the other applies to, so Conspiracy goes first and the Bears become a
  Saproling and then a land. Urborg waits for Life and Limb, which makes the token a land.
players:
  - name: Alex
    hand: [Life and Limb]
    battlefield:
      - "Urborg, Tomb of Yawgmoth"
      - {card: Conspiracy, chosen: {type: Saproling}}
      - {token: Saproling, power: 1, toughness: 1, colors: [green]}
      - Grizzly Bears
      - 4 Forest
  - name: Bianca
steps:
  - {cast: Life and Limb, by: Alex}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {types: [Creature, Land], subtypes: [Saproling, Forest, Swamp], power: 1}}
