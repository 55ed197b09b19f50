format: 1
id: damage-does-not-itself-destroy
title: Sacred Ground does not return a land creature killed by Lightning Bolt, because the spell did not destroy it
rules:
  2026-04: ["120.5"]
examples: ["120.5-1"]
players:
  - name: Alex
    hand: [Lightning Bolt, Stone Rain]
    battlefield: [3 Mountain]
  - name: Bianca
    battlefield: [Sacred Ground, Dryad Arbor]
branches:
  - name: damage
    steps:
      - {cast: Lightning Bolt, by: Alex, targets: [Dryad Arbor]}
      - resolve: all
      - expect: {cards: {Dryad Arbor: {zone: graveyard}}}
  - name: destruction
    steps:
      - {cast: Stone Rain, by: Alex, targets: [Dryad Arbor]}
      - resolve: all
      - expect: {cards: {Dryad Arbor: {zone: battlefield}}}
