format: 1
id: furnace-arrives-in-response
title: A replacement effect that arrives while a spell is on the stack applies to that spell
rules:
  2008-10: ["419.2"]
  2026-04: ["614.1"]
players:
  - name: Alex
    hand: [Lightning Bolt]
    battlefield: [Mountain]
  - name: Bianca
    hand: [Furnace of Rath]
    battlefield: [Vedalken Orrery, 4 Mountain]
steps:
  - cast: Lightning Bolt
    by: Alex
    targets: [Bianca]
  - cast: Furnace of Rath
    by: Bianca
  - resolve: all
  - expect:
      players:
        Bianca: {life: 14}
