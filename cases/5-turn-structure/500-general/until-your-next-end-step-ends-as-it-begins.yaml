format: 1
id: until-your-next-end-step-ends-as-it-begins
title: Leave to play a card until your next end step is gone once that step begins
rules:
  2026-04: ["500.4"]
players:
  - name: Alex
    battlefield: [3 Mountain]
    hand: [Questing Druid]
    library: [Shock, Fog, Island]
  - name: Bianca
steps:
  - {cast: Questing Druid, by: Alex, face: Seek the Beast}
  - resolve: all
branches:
  - name: second main phase
    steps:
      - advance: main-2
      - {cast: Shock, by: Alex, targets: [Bianca]}
      - expect: {cards: {Shock: {zone: stack}}}
  - name: end step
    steps:
      - advance: end
      - {cast: Shock, by: Alex, targets: [Bianca], refused: true}
