format: 1
id: ingest-exiles-the-top-card
title: A player who is hit by a creature with ingest exiles their top card
rules:
  2026-04: ["702.115a"]
players:
  - {name: Alex, battlefield: [Mist Intruder]}
  - {name: Bianca, library: [Shock, Island]}
steps:
  - {attack: {Mist Intruder: Bianca}, by: Alex}
  - advance: main-2
  - expect: {players: {Bianca: {exile: [Shock], library: [Island]}}}
