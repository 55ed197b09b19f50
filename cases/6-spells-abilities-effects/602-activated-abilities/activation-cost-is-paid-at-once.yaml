format: 1
id: activation-cost-is-paid-at-once
title: "Fountain of Youth takes two mana and its tap on activation, and gives life only on resolution"
rules:
  2026-04: ["602.1a", "602.2", "602.2a"]
examples: ["602.1a-1"]
players:
  - name: Alex
    battlefield: [Fountain of Youth, Forest, Island]
  - name: Bianca
steps:
  - {activate: Fountain of Youth, by: Alex}
  - expect:
      cards:
        Fountain of Youth: {tapped: true, zone: battlefield}
        Forest: {tapped: true}
        Island: {tapped: true}
      players:
        Alex: {life: 20}
      game: {stack: [Fountain of Youth]}
  - resolve: all
  - expect: {players: {Alex: {life: 21}}}
