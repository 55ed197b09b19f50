format: 1
id: trigger-doubler-ignores-a-land
title: A land's entering causes no additional trigger under Naban, who asks for a Wizard
rules:
  2026-04: ["603.2d"]
players:
  - {name: Alex, hand: [Forest], battlefield: ["Naban, Dean of Iteration", Eumidian Terrabotanist]}
  - {name: Bianca}
steps:
  - {play: Forest, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {life: 21}}}
