format: 1
id: chooser-is-found-to-the-left
title: The choice goes to the nearest opponent on the left, even if one on the right is nearer
rules:
  2014-07: ["801.5c"]
  2026-04: ["801.5c"]
notes: >-
  Three players have left this turn, so nobody is in Alex's range. Fay is two seats to his right and
  Dana three to his left.
game: {range: 1}
players:
  - name: Alex
    hand: [Fact or Fiction]
    battlefield: [4 Island]
    library: [Shock, Fog, Murder, Ponder, Serra Angel, Forest]
  - name: Bianca
  - name: Carissa
  - name: Dana
  - name: Eli
  - name: Fay
  - name: Rob
steps:
  - concede: Bianca
  - concede: Carissa
  - concede: Rob
  - cast: Fact or Fiction
    by: Alex
  - resolve: all
    choices:
      - {by: Dana, piles: [[Serra Angel], [Shock, Fog, Murder, Ponder]]}
      - {by: Alex, pick: [Serra Angel]}
  - expect:
      players:
        Alex: {hand: [Serra Angel]}
