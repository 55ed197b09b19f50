format: 1
id: steps-added-after-a-phase-wait-for-its-end
title: Obeka's upkeep steps come after the end of combat step
rules:
  2026-04: ["500.10"]
players:
  - name: Alex
    battlefield: ["Obeka, Splitter of Seconds", Phyrexian Arena]
  - name: Bianca
steps:
  - {attack: {"Obeka, Splitter of Seconds": Bianca}, by: Alex}
  - advance: end-combat
  - expect: {players: {Alex: {life: 20}, Bianca: {life: 18}}}
  - advance: main-2
  - expect: {players: {Alex: {life: 18, hand: 2}}}
