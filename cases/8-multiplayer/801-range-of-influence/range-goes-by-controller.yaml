format: 1
id: range-goes-by-controller
title: A permanent is in range if its controller is, whoever owns it
rules:
  2014-07: ["801.2d"]
  2026-04: ["801.2d"]
notes: >-
  Rob is next to Alex and Carissa is not. Each of them controls a creature that the other owns.
game: {range: 1}
players:
  - {name: Alex, hand: [Murder], battlefield: [3 Swamp]}
  - name: Dana
  - name: Eli
  - name: Fay
  - {name: Carissa, battlefield: [{card: Hill Giant, owner: Rob}]}
  - {name: Rob, battlefield: [{card: Runeclaw Bear, owner: Carissa}]}
steps:
  - cast: Murder
    by: Alex
    targets: [Hill Giant]
    refused: true
  - cast: Murder
    by: Alex
    targets: [Runeclaw Bear]
  - resolve: all
  - expect:
      players:
        Carissa: {graveyard: [Runeclaw Bear]}
