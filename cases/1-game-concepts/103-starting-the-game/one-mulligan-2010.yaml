format: 1
id: one-mulligan-2010
title: A mulligan draws six new cards, and the player chooses nothing to put back
rules:
  2010-07: ["103.4"]
notes: >-
  The deck is seven different cards, so an engine that drew all seven would have to ask which one goes
  back.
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
  - expect:
      players:
        Alex: {hand: 6, library: 1}
