format: 1
id: each-player-controls-what-they-put-in
title: With Field of Ruin, each player controls the land that they put onto the battlefield
rules:
  2008-10: ["214.4"]
  2026-04: ["110.2", "110.2a"]
notes: >-
  The ability is Alex's and does not say who controls the lands. Bianca puts hers in, so she does.
players:
  - name: Alex
    battlefield: [Field of Ruin, 2 Plains]
    library: [Island, Swamp]
  - name: Bianca
    battlefield: [Savannah]
    library: [Forest, Mountain]
steps:
  - activate: Field of Ruin
    by: Alex
    targets: [Savannah]
    pay: [2 Plains]
  - resolve: all
    choices:
      - {by: Alex, pick: [Island]}
      - {by: Bianca, pick: [Forest]}
  - expect:
      cards:
        Island: {zone: battlefield, controller: Alex}
        Forest: {zone: battlefield, controller: Bianca}
