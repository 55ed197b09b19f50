format: 1
id: furnace-waits-for-damage
title: Furnace of Rath changes damage before it is dealt, and leaves other loss of life alone
rules:
  2008-10: ["419.1", "419.1a"]
  2026-04: ["614.1", "614.1a"]
notes: >-
  The doubled damage is one event, complete when Shock has resolved, with nothing left on the stack.
  Sign in Blood deals no damage, so it is not the event that the Furnace watches for.
players:
  - name: Alex
    hand: [Shock, Sign in Blood]
    battlefield: [Furnace of Rath, Mountain, 2 Swamp]
  - name: Bianca
steps:
  - cast: Shock
    by: Alex
    targets: [Bianca]
    pay: [Mountain]
  - resolve: top
  - expect:
      game: {stack: 0}
      players:
        Bianca: {life: 16}
  - cast: Sign in Blood
    by: Alex
    targets: [Bianca]
  - resolve: all
  - expect:
      players:
        Bianca: {life: 14}
