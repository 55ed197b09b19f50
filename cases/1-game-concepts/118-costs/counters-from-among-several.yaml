format: 1
id: counters-from-among-several
title: Hopeful Initiate takes its two counters from two creatures, and can't be paid for with the one that is left
rules:
  2026-04: ["118.3"]
players:
  - name: Alex
    battlefield: [6 Plains, {card: Hopeful Initiate, counters: {+1/+1: 1}}, {card: Hill Giant, counters: {+1/+1: 2}}]
  - {name: Bianca, battlefield: [Ornithopter]}
steps:
  - activate: Hopeful Initiate
    by: Alex
    targets: [Ornithopter]
    choices: [{by: Alex, pick: [Hill Giant]}, {by: Alex, pick: [Hopeful Initiate]}]
  - expect: {cards: {Hopeful Initiate: {power: 1}, Hill Giant: {power: 4}}}
  - activate: Hopeful Initiate
    by: Alex
    targets: [Ornithopter]
    refused: true
    choices: [{by: Alex, pick: [Hill Giant], if_asked: true}]
