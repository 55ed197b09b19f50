format: 1
id: copys-new-target-is-targeted-once
title: A creature that is chosen as a copy's new target becomes a target once
rules:
  2026-04: ["707.10c"]
players:
  - name: Alex
    battlefield: [Mountain, 2 Island]
    hand: [Shock, Twincast]
  - name: Bianca
    battlefield: [Phantasmal Bear]
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {cast: Twincast, by: Alex, targets: [Shock]}
  - {resolve: top, choices: [{by: Alex, accept: true}, {by: Alex, pick: [Phantasmal Bear]}]}
  - expect: {count: [{zone: stack, ability: Phantasmal Bear, is: 1}]}
