format: 1
id: blood-moon-removes-printed-abilities
title: Under Blood Moon, Evolving Wilds cannot be sacrificed to search
rules:
  2008-10: ["212.6h"]
  2026-04: ["305.7"]
players:
  - name: Alex
    hand: [Blood Moon]
    battlefield: [3 Mountain]
  - name: Bianca
    battlefield: [Evolving Wilds]
branches:
  - name: after-it-resolves
    steps:
      - cast: Blood Moon
        by: Alex
      - resolve: all
      - activate: Evolving Wilds
        by: Bianca
        refused: true
  - name: in-response
    steps:
      - cast: Blood Moon
        by: Alex
      - activate: Evolving Wilds
        by: Bianca
      - expect:
          cards:
            Evolving Wilds: {zone: graveyard}
