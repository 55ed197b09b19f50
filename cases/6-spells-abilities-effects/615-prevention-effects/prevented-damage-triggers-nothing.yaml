format: 1
id: prevented-damage-triggers-nothing
title: Damage triggers an ability only if some of it is not prevented
rules:
  2008-10: ["419.5"]
  2026-04: ["615.6"]
players:
  - name: Alex
    hand: [Healing Salve]
    battlefield: [Dromad Purebred, Plains]
  - name: Bianca
    hand: [Lightning Bolt, Lightning Blast]
    battlefield: [4 Mountain]
steps:
  - cast: Healing Salve
    by: Alex
    targets: [Dromad Purebred]
    modes: [2]
  - resolve: all
branches:
  - name: all-prevented
    steps:
      - cast: Lightning Bolt
        by: Bianca
        targets: [Dromad Purebred]
      - resolve: all
      - expect:
          players:
            Alex: {life: 20}
          cards:
            Dromad Purebred: {damage: 0}
            Lightning Bolt: {zone: graveyard}
  - name: partly-prevented
    steps:
      - cast: Lightning Blast
        by: Bianca
        targets: [Dromad Purebred]
      - resolve: all
      - expect:
          players:
            Alex: {life: 21}
          cards:
            Dromad Purebred: {damage: 1}
