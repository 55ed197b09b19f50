format: 1
id: emblem-is-not-a-permanent
title: An emblem outlasts a spell that returns all permanents to hand
rules:
  2026-04: ["114.5"]
players:
  - name: Alex
    hand: [Upheaval]
    battlefield: [{card: "Sorin, Lord of Innistrad", as: sorin}, 6 Island, Memnite]
  - name: Bianca
steps:
  - {activate: sorin, by: Alex, ability: "-2"}
  - resolve: all
  - {cast: Upheaval, by: Alex}
  - resolve: all
  - {cast: Memnite, by: Alex}
  - resolve: all
  - expect: {cards: {Memnite: {power: 2}}}
