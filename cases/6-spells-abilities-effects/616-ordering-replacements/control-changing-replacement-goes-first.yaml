format: 1
id: control-changing-replacement-goes-first
title: Gather Specimens takes an entering creature before Essence of the Wild can change it
rules:
  2008-10: ["419.9a"]
  2026-04: ["616.1", "616.1b"]
notes: >-
  Alex has no say. Once the Bears would enter under Bianca's control, his Essence no longer applies.
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: [Essence of the Wild, 2 Forest]
  - name: Bianca
    hand: [Gather Specimens]
    battlefield: [6 Island]
steps:
  - cast: Grizzly Bears
    by: Alex
  - cast: Gather Specimens
    by: Bianca
  - resolve: all
  - expect:
      cards:
        Grizzly Bears: {zone: battlefield, controller: Bianca, power: 2}
