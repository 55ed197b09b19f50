format: 1
id: untap-limit-that-is-not-passed
title: A player with no more tapped permanents than the limit untaps them all
rules:
  2026-04: ["502.3"]
players:
  - {name: Alex, battlefield: [Static Orb]}
  - {name: Bianca, battlefield: [{card: Grizzly Bears, tapped: true}, {card: Forest, tapped: true}, Island]}
steps:
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Grizzly Bears: {tapped: false}, Forest: {tapped: false}}}
