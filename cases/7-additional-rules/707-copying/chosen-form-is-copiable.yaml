format: 1
id: chosen-form-is-copiable
title: Primal Clay's chosen form is copied by a token
rules:
  2026-04: ["707.2"]
players:
  - {name: Alex, hand: [Primal Clay, Cackling Counterpart], battlefield: [7 Island]}
  - name: Bianca
steps:
  - {cast: Primal Clay, by: Alex}
  - {resolve: all, choices: [{by: Alex, mode: 2}]}
  - expect: {cards: {Primal Clay: {power: 2, toughness: 2, keywords: [flying]}}}
  - {cast: Cackling Counterpart, by: Alex, targets: [Primal Clay]}
  - {resolve: all, choices: [{by: Alex, mode: 1}]}
  - expect: {count: [{name: Primal Clay, power: 3, keywords: [flying], is: 1}]}
