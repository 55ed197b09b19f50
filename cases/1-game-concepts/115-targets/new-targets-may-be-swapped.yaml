format: 1
id: new-targets-may-be-swapped
title: Redirect may swap two targets, since only the final set counts
rules:
  2026-04: ["115.7e"]
players:
  - {name: Alex, hand: [Arc Trail], battlefield: [2 Mountain]}
  - {name: Bianca, hand: [Redirect], battlefield: [2 Island, Wall of Stone]}
steps:
  - {cast: Arc Trail, by: Alex, targets: [Bianca, Alex]}
  - {cast: Redirect, by: Bianca, targets: [Arc Trail]}
  - {resolve: all, choices: [{by: Bianca, accept: true}, {by: Bianca, pick: [Alex]}, {by: Bianca, pick: [Bianca]}]}
  - expect: {players: {Alex: {life: 18}, Bianca: {life: 19}}}
