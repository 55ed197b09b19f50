format: 1
id: damage-removes-loyalty-for-good
title: Damage removes that many loyalty counters, and they do not come back at end of turn
rules:
  2008-10: ["212.9d"]
  2026-04: ["306.8", "120.3c"]
players:
  - name: Alex
    battlefield: [Grizzly Bears]
  - name: Bianca
    battlefield: [Jace Beleren]
steps:
  - attack: {Grizzly Bears: Jace Beleren}
    by: Alex
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      cards:
        Jace Beleren: {zone: battlefield, counters: {loyalty: 1}}
