format: 1
id: land-from-graveyard-needs-crucible
title: A land can be played from the graveyard only once Crucible of Worlds allows it
rules:
  2008-10: ["212.6b"]
  2026-04: ["305.1"]
players:
  - name: Alex
    hand: [Crucible of Worlds]
    battlefield: [3 Island]
    graveyard: [Forest]
  - name: Bianca
steps:
  - play: Forest
    by: Alex
    refused: true
  - cast: Crucible of Worlds
    by: Alex
  - resolve: all
  - play: Forest
    by: Alex
  - expect:
      cards:
        Forest: {zone: battlefield}
