format: 1
id: cost-is-not-an-effect-for-doubling
title: Doubling Season doesn't double the counters that a loyalty cost puts on
rules:
  2026-04: ["614.16"]
players:
  - {name: Alex, battlefield: [Doubling Season, {card: "Sorin, Solemn Visitor", as: sorin}]}
  - {name: Bianca}
steps:
  - {activate: sorin, by: Alex, ability: "+1"}
  - expect: {cards: {sorin: {loyalty: 5}}}
