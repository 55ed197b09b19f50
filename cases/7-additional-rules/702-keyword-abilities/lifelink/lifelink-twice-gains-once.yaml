format: 1
id: lifelink-twice-gains-once
title: Two instances of lifelink gain the life once
rules:
  2026-04: ["702.15f"]
players:
  - name: Alex
    battlefield: [Child of Night, {card: Basilisk Collar, attached_to: Child of Night}]
  - name: Bianca
steps:
  - {attack: {Child of Night: Bianca}, by: Alex}
  - advance: end-combat
  - expect:
      players: {Alex: {life: 22}}
