format: 1
id: bottomed-cards-go-in-the-chosen-order
title: The cards that a mulligan puts on the bottom go there in the order that the player chooses
rules:
  2026-04: ["103.5"]
notes: >-
  The deck is just seven cards, so the two that go back are the whole library. An engine may ask for their
  order, or take it from the order in which they are picked.
game: {step: pregame}
players:
  - name: Alex
    library: [Forest, Island, Swamp, Mountain, Shock, Fog, Murder]
  - name: Bianca
    library: [60 Plains]
branches:
  - name: shock-above-murder
    steps:
      - advance: upkeep
        choices:
          - {by: Alex, mulligan: true}
          - {by: Alex, pick: [Fog]}
          - {by: Alex, mulligan: true}
          - {by: Alex, pick: [Shock, Murder]}
          - {by: Alex, order: [Shock, Murder], if_asked: true}
      - expect:
          players:
            Alex: {library: [Shock, Murder]}
  - name: murder-above-shock
    steps:
      - advance: upkeep
        choices:
          - {by: Alex, mulligan: true}
          - {by: Alex, pick: [Fog]}
          - {by: Alex, mulligan: true}
          - {by: Alex, pick: [Murder, Shock]}
          - {by: Alex, order: [Murder, Shock], if_asked: true}
      - expect:
          players:
            Alex: {library: [Murder, Shock]}
