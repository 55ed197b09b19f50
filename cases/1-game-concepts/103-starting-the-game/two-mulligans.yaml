format: 1
id: two-mulligans
title: Each mulligan draws seven, and its cards go to the bottom before the player decides again
rules:
  2026-04: ["103.5"]
notes: >-
  Putting cards back is part of taking the mulligan, one card the first time and two the second. The
  deck is just seven cards, so each new hand is known.
game: {step: pregame}
players:
  - name: Alex
    library: [Forest, Island, Swamp, Mountain, Shock, Fog, Murder]
  - name: Bianca
    library: [60 Plains]
steps:
  - advance: upkeep
    choices:
      - {by: Alex, mulligan: true}
      - by: Alex
        pick: [Fog]
        expect:
          players:
            Alex: {hand: 7}
      - by: Alex
        mulligan: true
        expect:
          players:
            Alex: {hand: 6}
      - by: Alex
        pick: [Shock, Murder]
        expect:
          players:
            Alex: {hand: 7}
      - {by: Alex, order: [Shock, Murder], if_asked: true}
      - by: Alex
        mulligan: false
        expect:
          players:
            Alex: {hand: 5}
  - expect:
      players:
        Alex: {hand: [Forest, Island, Swamp, Mountain, Fog], library: 2}
