format: 1
id: modal-spell-does-only-its-mode
title: A modal spell takes the targets and has the effect of the chosen mode alone
rules:
  2026-04: ["700.2", "700.2c"]
players:
  - name: Alex
    battlefield: [2 Mountain]
    hand: [Abrade]
  - name: Bianca
    battlefield: [Hill Giant, Bonesplitter]
branches:
  - name: damage
    steps:
      - {cast: Abrade, by: Alex, targets: [Hill Giant], modes: [1]}
      - resolve: all
      - expect:
          cards: {Hill Giant: {zone: graveyard}, Bonesplitter: {zone: battlefield}}
  - name: destroy
    steps:
      - {cast: Abrade, by: Alex, targets: [Bonesplitter], modes: [2]}
      - resolve: all
      - expect:
          cards: {Hill Giant: {zone: battlefield}, Bonesplitter: {zone: graveyard}}
