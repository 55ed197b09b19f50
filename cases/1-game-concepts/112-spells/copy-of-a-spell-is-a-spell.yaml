format: 1
id: copy-of-a-spell-is-a-spell
title: Twincast's copy of a spell is a spell, and can be countered by itself
rules:
  2008-10: ["213.3"]
  2026-04: ["112.1a"]
players:
  - name: Alex
    hand: [Lightning Bolt, Twincast]
    battlefield: [Mountain, 2 Island]
  - name: Bianca
    hand: [Counterspell]
    battlefield: [2 Island]
steps:
  - cast: Lightning Bolt
    by: Alex
    targets: [Bianca]
  - cast: Twincast
    by: Alex
    targets: [Lightning Bolt]
  - resolve: top
    choices:
      - {by: Alex, accept: false}
  - cast: Counterspell
    by: Bianca
    targets: [{copy: Lightning Bolt}]
  - resolve: all
  - expect:
      players:
        Bianca: {life: 17}
