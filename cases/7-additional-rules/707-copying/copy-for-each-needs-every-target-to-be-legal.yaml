format: 1
id: copy-for-each-needs-every-target-to-be-legal
title: No copy is made for a creature that is legal for only one of the spell's two targets
rules:
  2026-04: ["707.10d"]
notes: The changeling is a Golem but no artifact, so it can't be the target of both modes.
players:
  - name: Alex
    battlefield: [Swamp, 2 Mountain]
    hand: [Kolaghan's Command]
  - name: Bianca
    battlefield: [Precursor Golem, Woodland Changeling, Obsianus Golem]
steps:
  - {cast: Kolaghan's Command, by: Alex, targets: [Precursor Golem, Precursor Golem], modes: [3, 4]}
  - resolve: all
  - expect: {cards: {Precursor Golem: {zone: graveyard}, Obsianus Golem: {zone: graveyard}, Woodland Changeling: {zone: battlefield, damage: 0}}}
