format: 1
id: equip-needs-a-main-phase-and-no-sorcery
title: Equip works in its player's main phase with no sorcery in hand, and not in the upkeep
rules:
  2008-10: ["212.7e"]
  2026-04: ["307.5"]
notes: >-
  Vedalken Orrery would let Alex cast a sorcery in the upkeep. That does not matter, since sorcery
  timing is a fixed test.
game: {step: upkeep}
players:
  - name: Alex
    battlefield: [Bonesplitter, Grizzly Bears, Vedalken Orrery, Mountain]
  - name: Bianca
steps:
  - activate: Bonesplitter
    by: Alex
    targets: [Grizzly Bears]
    refused: true
  - advance: main-1
  - activate: Bonesplitter
    by: Alex
    targets: [Grizzly Bears]
  - resolve: all
  - expect:
      cards:
        Bonesplitter: {attached_to: Grizzly Bears}
