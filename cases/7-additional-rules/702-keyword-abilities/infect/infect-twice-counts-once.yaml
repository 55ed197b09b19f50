format: 1
id: infect-twice-counts-once
title: Two instances of infect give the poison once
rules:
  2026-04: ["702.90f"]
players:
  - name: Alex
    battlefield: [Glistener Elf, {card: Grafted Exoskeleton, attached_to: Glistener Elf}]
  - name: Bianca
steps:
  - {attack: {Glistener Elf: Bianca}, by: Alex}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 20, poison: 3}}
