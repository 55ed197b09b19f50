format: 1
id: army-that-is-an-orc-for-now-does-not-become-one
title: An Army that is an Orc only through its Equipment does not become one by amassing Orcs
rules:
  2026-04: ["701.47a"]
players:
  - name: Alex
    hand: [Mordor Muster, Shatter]
    battlefield:
      - {token: Zombie Army, as: army, power: 0, toughness: 0, colors: [black], counters: {+1/+1: 1}}
      - {card: Runed Stalactite, attached_to: army}
      - 2 Swamp
      - 2 Mountain
  - name: Bianca
steps:
  - {cast: Mordor Muster, by: Alex, pay: [2 Swamp]}
  - resolve: all
  - {cast: Shatter, by: Alex, targets: [Runed Stalactite]}
  - resolve: all
  - expect: {cards: {army: {subtypes: [Zombie, Army], power: 2}}}
