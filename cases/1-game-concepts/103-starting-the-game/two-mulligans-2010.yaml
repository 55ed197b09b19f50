format: 1
id: two-mulligans-2010
title: Each mulligan draws one card fewer than the hand before it
rules:
  2010-07: ["103.4"]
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
        mulligan: true
        expect:
          players:
            Alex: {hand: 6}
      - by: Alex
        mulligan: false
        expect:
          players:
            Alex: {hand: 5}
  - expect:
      players:
        Alex: {hand: 5, library: 2}
