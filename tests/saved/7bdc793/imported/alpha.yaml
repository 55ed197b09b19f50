format: 1
id: alpha
title: A land
rules: {2026-04: ["305.1"]}

players:
  - name: Alpha
    hand: [Forest, Island]
  - name: Bianca
steps:
  - play: Forest
    by: Alpha
  - play: Island
    by: Alpha
    refused: true
    no_control: The first land is its control
  - expect:
      players:
        Alpha: {life: 20}
      cards:
        Forest: {zone: battlefield}
