format: 1
id: copy-has-the-spliced-text
title: A copy of a spell has the text that was spliced onto it
rules:
  2026-04: ["707.10", "702.47a"]
players:
  - name: Alex
    battlefield: [6 Mountain]
    hand: [Lava Spike, Glacial Ray, Return the Favor]
  - name: Bianca
steps:
  - cast: Lava Spike
    by: Alex
    targets: [Bianca, Bianca]
    pay: [3 Mountain]
    choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Glacial Ray]}]
  - {cast: Return the Favor, by: Alex, modes: [1], targets: [Lava Spike]}
  - {resolve: all, choices: [{by: Alex, accept: false}, {by: Alex, accept: false, if_asked: true}]}
  - expect: {players: {Bianca: {life: 10}}}
