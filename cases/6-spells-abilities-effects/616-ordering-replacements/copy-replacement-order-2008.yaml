format: 1
id: copy-replacement-order-2008
title: Rusted Sentinel's controller may have it enter tapped before it becomes a copy
rules:
  2008-10: ["419.9a"]
notes: >-
  Copy effects have no precedence, so either order is allowed. For today's result see
  copy-replacement-order.
players:
  - name: Alex
    hand: [Rusted Sentinel]
    battlefield: [Essence of the Wild, 4 Forest]
  - name: Bianca
steps:
  - cast: Rusted Sentinel
    by: Alex
branches:
  - name: tapped-first
    steps:
      - resolve: all
        choices:
          - {by: Alex, first: Rusted Sentinel}
      - expect:
          cards:
            Rusted Sentinel: {name: Essence of the Wild, tapped: true}
  - name: copy-first
    steps:
      - resolve: all
        choices:
          - {by: Alex, first: Essence of the Wild}
      - expect:
          cards:
            Rusted Sentinel: {name: Essence of the Wild, tapped: false}
