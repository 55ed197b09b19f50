format: 1
id: gamma
title: A land
rules: {2026-04: ["305.2a"]}

players:
  - name: Gamma
    hand: [Forest, Island]
  - name: Bianca
steps:
  - play: Forest
    by: Gamma
  - play: Island
    by: Gamma
    refused: true
    no_control: The first land is its control
  - expect:
      players:
        Gamma: {life: 20}
      cards:
        Forest: {zone: battlefield}
