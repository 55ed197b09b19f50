format: 1
id: copys-new-target-is-targeted-once
title: A creature that is chosen as a copy's new target becomes a target once
rules:
  2026-04: ["707.10c"]
players:
  - name: Alex
    battlefield: [4 Mountain]
    hand: [Shock, Return the Favor]
  - name: Bianca
    battlefield: [Skulking Ghost]
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - {cast: Return the Favor, by: Alex, modes: [1], targets: [Shock]}
  - {resolve: top, choices: [{by: Alex, accept: true}, {by: Alex, pick: [Skulking Ghost]}]}
  - expect: {count: [{zone: stack, ability: Skulking Ghost, is: 1}]}
