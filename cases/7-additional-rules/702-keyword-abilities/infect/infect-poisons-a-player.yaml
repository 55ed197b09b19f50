format: 1
id: infect-poisons-a-player
title: Infect damage gives a player poison and costs no life
rules:
  2026-04: ["702.90b"]
players:
  - name: Alex
    battlefield: [Glistener Elf]
  - name: Bianca
steps:
  - {attack: {Glistener Elf: Bianca}, by: Alex}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 20, poison: 1}}
