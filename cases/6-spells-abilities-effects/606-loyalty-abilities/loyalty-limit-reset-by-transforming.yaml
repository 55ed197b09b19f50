format: 1
id: loyalty-limit-reset-by-transforming
title: Garruk Relentless gets no second loyalty ability in the turn in which he transforms
rules:
  2026-04: ["606.3", "712.18"]
source: https://github.com/WagicProject/wagic/pull/918
notes: >-
  Reported for Wagic. He is the same permanent on either face. In phase.rs the limit was counted for
  each ability.
players:
  - name: Alex
    battlefield: [Garruk Relentless]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - activate: Garruk Relentless
    by: Alex
    targets: [Grizzly Bears]
    ability: 3 damage
  - resolve: all
  - activate: Garruk Relentless
    by: Alex
    ability: "+1"
    refused: true
  - expect:
      cards:
        Garruk Relentless: {name: "Garruk, the Veil-Cursed", counters: {loyalty: 1}}
        Grizzly Bears: {zone: graveyard}
  - advance: {turn: Bianca, step: main-1}
  - advance: {turn: Alex, step: main-1}
  - activate: Garruk Relentless
    by: Alex
    ability: "+1"
  - resolve: all
  - expect:
      count:
        - {token: Wolf, is: 1}
