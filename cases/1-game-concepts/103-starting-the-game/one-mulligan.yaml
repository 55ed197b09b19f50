format: 1
id: one-mulligan
title: A mulligan draws seven new cards, and the player puts one of them on the bottom
rules:
  2026-04: ["103.5"]
notes: >-
  The deck is just seven cards, so the new hand is known whatever the shuffle does.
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
  - expect:
      players:
        Alex: {hand: 6, library: [Fog]}
