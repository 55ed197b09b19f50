format: 1
id: shield-spares-no-bystander
title: Mending Hands shields its target and nothing else
rules:
  2008-10: ["419.7b"]
  2026-04: ["615.7"]
notes: >-
  The damage to Grizzly Bears and to Alex is neither prevented nor taken from the shield, which is
  still whole when Hill Giant needs it.
players:
  - name: Alex
    hand: [Mending Hands]
    battlefield: [Hill Giant, Grizzly Bears, Plains]
  - name: Bianca
    hand: [Shock, Lightning Bolt, Lightning Blast]
    battlefield: [6 Mountain]
steps:
  - cast: Mending Hands
    by: Alex
    targets: [Hill Giant]
  - resolve: all
  - cast: Shock
    by: Bianca
    targets: [Grizzly Bears]
  - resolve: all
  - cast: Lightning Bolt
    by: Bianca
    targets: [Alex]
  - resolve: all
  - expect:
      players:
        Alex: {life: 17}
      cards:
        Grizzly Bears: {zone: graveyard}
  - cast: Lightning Blast
    by: Bianca
    targets: [Hill Giant]
  - resolve: all
  - expect:
      cards:
        Hill Giant: {zone: battlefield, damage: 0}
