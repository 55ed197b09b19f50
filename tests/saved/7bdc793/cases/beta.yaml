format: 1
id: beta
title: A land
rules: {2026-04: ["305.2"]}

players:
  - name: Beta
    hand: [Forest, Island]
  - name: Bianca
steps:
  - play: Forest
    by: Beta
  - play: Island
    by: Beta
    refused: true
    no_control: The first land is its control
  - expect:
      players:
        Beta: {life: 20}
      cards:
        Forest: {zone: battlefield}
