format: 1
id: yixlid-jailer-scarwood-treefolk
title: Scarwood Treefolk enters tapped from a graveyard in which it had no abilities
rules:
  2008-10: ["419.6i"]
  2026-04: ["614.12"]
examples: [yixlid-jailer-scarwood-treefolk]
notes: >-
  What counts is the Treefolk as it would be on the battlefield, where the Jailer does not affect
  it.
players:
  - name: Alex
    hand: [Zombify]
    battlefield: [4 Swamp]
    graveyard: [Scarwood Treefolk]
  - name: Bianca
    battlefield: [Yixlid Jailer]
steps:
  - cast: Zombify
    by: Alex
    targets: [Scarwood Treefolk]
  - resolve: all
  - expect:
      cards:
        Scarwood Treefolk: {zone: battlefield, tapped: true}
