format: 1
id: infect-damage-gives-poison
title: Damage from a creature with infect gives poison counters and costs no life
rules:
  2026-04: ["120.3b"]
players:
  - name: Alex
    battlefield: [Glistener Elf, Grizzly Bears]
  - name: Bianca
steps:
  - attack: {Glistener Elf: Bianca, Grizzly Bears: Bianca}
    by: Alex
  - advance: end-combat
  - expect:
      players:
        Bianca: {life: 18, poison: 1}
