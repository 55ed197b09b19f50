format: 1
id: emblem-works-from-the-command-zone
title: Sorin's emblem boosts the creatures of the player who got it, even after Sorin has gone
rules:
  2026-04: ["114.4", "114.2", "114.1", "113.6p", "109.4c"]
players:
  - name: Alex
    battlefield: [{card: "Sorin, Lord of Innistrad", as: sorin, counters: {loyalty: 2}}, Grizzly Bears]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {activate: sorin, by: Alex, ability: "-2"}
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {sorin: {zone: graveyard}, Grizzly Bears: {power: 3}, Hill Giant: {power: 3}}}
