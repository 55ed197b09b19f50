format: 1
id: no-starting-loyalty-unless-cast
title: A planeswalker returned from the graveyard enters with its loyalty counters
rules:
  2026-04: ["306.5b"]
source: https://github.com/wingedsheep/argentum-engine/pull/1656
notes: >-
  Reported for Argentum, which added the counters only when a planeswalker spell resolved.
players:
  - name: Alex
    hand: [Obzedat's Aid]
    battlefield: [3 Plains, 2 Swamp]
    graveyard: [Jace Beleren]
  - name: Bianca
steps:
  - cast: Obzedat's Aid
    by: Alex
    targets: [Jace Beleren]
  - resolve: all
  - expect:
      cards:
        Jace Beleren: {zone: battlefield, counters: {loyalty: 3}}
