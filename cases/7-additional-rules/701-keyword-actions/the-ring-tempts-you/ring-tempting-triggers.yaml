format: 1
id: ring-tempting-triggers
title: Nazgûl grows when the Ring tempts its controller
rules:
  2026-04: ["701.54d"]
players:
  - {name: Alex, hand: [Birthday Escape], battlefield: [Island, Nazgûl]}
  - {name: Bianca}
steps:
  - {cast: Birthday Escape, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Nazgûl], if_asked: true}]}
  - expect: {cards: {Nazgûl: {counters: {+1/+1: 1}}}}
