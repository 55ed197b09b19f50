format: 1
id: token-is-a-permanent
title: A token is a permanent, so Boomerang can target it
rules:
  2008-10: ["214.1", "214.3"]
  2026-04: ["110.1"]
players:
  - name: Alex
    hand: [Boomerang]
    battlefield: [Garruk Wildspeaker, 2 Island]
  - name: Bianca
steps:
  - activate: Garruk Wildspeaker
    by: Alex
    ability: "-1"
  - resolve: all
  - expect:
      count:
        - {token: Beast, is: 1}
  - cast: Boomerang
    by: Alex
    targets: [{token: Beast}]
  - resolve: all
  - expect:
      count:
        - {token: Beast, is: 0}
