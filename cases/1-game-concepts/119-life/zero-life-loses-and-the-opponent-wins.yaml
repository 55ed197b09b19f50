format: 1
id: zero-life-loses-and-the-opponent-wins
title: A player at 0 life or less loses and the other wins, while a player at 1 plays on
rules:
  2026-04: ["119.6", "104.3b", "104.2a"]
players:
  - name: Alex
    hand: [Shock, Lightning Bolt, Lava Axe]
    battlefield: [5 Mountain]
  - name: Bianca
    life: 3
branches:
  - name: one life
    steps:
      - {cast: Shock, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect: {game: {over: false}, players: {Bianca: {life: 1, status: playing}}}
  - name: zero
    steps:
      - {cast: Lightning Bolt, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect: {players: {Alex: {status: won}, Bianca: {status: lost}}}
  - name: below zero
    steps:
      - {cast: Lava Axe, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect: {players: {Alex: {status: won}, Bianca: {status: lost}}}
