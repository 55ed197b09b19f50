format: 1
id: a-team-starts-together
title: With shared turns the whole chosen team takes the first turn
rules:
  2010-07: ["103.2a"]
  2026-04: ["103.1a"]
notes: >-
  Dana is named, and her teammate Carissa plays a land in the same first turn.
game:
  step: pregame
  shuffle: false
  variant: two-headed-giant
  teams: [[Alex, Bianca], [Carissa, Dana]]
  previous_game: {chooser: Alex, loser: Carissa}
players:
  - name: Alex
    library: [60 Forest]
  - name: Bianca
    library: [60 Forest]
  - name: Carissa
    library: [Island, 59 Forest]
  - name: Dana
    library: [Swamp, 59 Forest]
steps:
  - advance: main-1
    choices:
      - {by: Carissa, pick: [Dana]}
  - play: Island
    by: Carissa
  - play: Swamp
    by: Dana
  - expect:
      game: {turn: Carissa}
      cards:
        Island: {zone: battlefield}
        Swamp: {zone: battlefield}
