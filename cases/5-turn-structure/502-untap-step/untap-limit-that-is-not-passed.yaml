format: 1
id: untap-limit-that-is-not-passed
title: A player with no more tapped artifacts than the limit untaps them all
rules:
  2026-04: ["502.3"]
players:
  - {name: Alex, battlefield: [Damping Field]}
  - {name: Bianca, battlefield: [{card: Memnite, tapped: true}, {card: Forest, tapped: true}, Ornithopter]}
steps:
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Memnite: {tapped: false}, Forest: {tapped: false}}}
