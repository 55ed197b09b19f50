format: 1
id: sorceries-wait-for-a-main-phase
title: A sorcery can be cast in either main phase, but not in the upkeep or in combat
rules:
  2026-04: ["505.6a"]
game: {step: upkeep}
players:
  - name: Alex
    hand: [Lava Spike]
    battlefield: [Mountain]
  - name: Bianca
steps:
  - {cast: Lava Spike, by: Alex, targets: [Bianca], refused: true}
branches:
  - name: first-main
    steps:
      - advance: main-1
      - {cast: Lava Spike, by: Alex, targets: [Bianca]}
      - expect:
          game: {stack: 1}
  - name: second-main
    steps:
      - advance: begin-combat
      - {cast: Lava Spike, by: Alex, targets: [Bianca], refused: true}
      - advance: main-2
      - {cast: Lava Spike, by: Alex, targets: [Bianca]}
      - expect:
          game: {stack: 1}
