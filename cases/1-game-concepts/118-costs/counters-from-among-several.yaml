format: 1
id: counters-from-among-several
title: Hopeful Initiate takes its two counters from two creatures
rules:
  2026-04: ["118.3"]
players:
  - name: Alex
    battlefield: [3 Plains, {card: Hopeful Initiate, counters: {+1/+1: 1}}, {card: Hill Giant, counters: {+1/+1: 2}}]
  - {name: Bianca, battlefield: [Ornithopter]}
steps:
  - activate: Hopeful Initiate
    by: Alex
    targets: [Ornithopter]
    choices: [{by: Alex, pick: [Hill Giant]}, {by: Alex, pick: [Hopeful Initiate]}]
  - expect: {cards: {Hopeful Initiate: {power: 1}, Hill Giant: {power: 4}}}
