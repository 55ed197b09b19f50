format: 1
id: second-mode-needs-its-condition
title: Without a commander only one mode can be chosen
rules:
  2026-04: ["601.4"]
players:
  - {name: Alex, hand: [Jeska's Will], battlefield: [3 Mountain]}
  - {name: Bianca, hand: [2 Island]}
steps:
  - {cast: Jeska's Will, by: Alex, modes: [1, 2], targets: [Bianca], refused: true}
  - {cast: Jeska's Will, by: Alex, modes: [1], targets: [Bianca]}
  - resolve: all
  - expect: {players: {Alex: {mana: RR}}}
