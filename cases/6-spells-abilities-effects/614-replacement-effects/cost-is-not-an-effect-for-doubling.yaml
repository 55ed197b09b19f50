format: 1
id: cost-is-not-an-effect-for-doubling
title: Doubling Season doesn't double the counters that a loyalty cost puts on
rules:
  2026-04: ["614.16"]
players:
  - {name: Alex, battlefield: [Doubling Season, Jace Beleren]}
  - {name: Bianca}
steps:
  - {activate: Jace Beleren, by: Alex, ability: "+2"}
  - expect: {cards: {Jace Beleren: {loyalty: 5}}}
