format: 1
id: infect-shrinks-a-creature
title: Infect damage puts -1/-1 counters on a creature and marks none
rules:
  2026-04: ["702.90c"]
players:
  - name: Alex
    battlefield: [Glistener Elf]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {attack: {Glistener Elf: Bianca}, by: Alex}
  - {block: {Hill Giant: Glistener Elf}, by: Bianca}
  - advance: end-combat
  - expect:
      cards: {Hill Giant: {counters: {"-1/-1": 1}, damage: 0}}
