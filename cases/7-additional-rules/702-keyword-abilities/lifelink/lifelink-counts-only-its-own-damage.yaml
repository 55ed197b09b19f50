format: 1
id: lifelink-counts-only-its-own-damage
title: Lifelink gains life for its creature's damage, and not for another attacker's
rules:
  2026-04: ["702.15b"]
players:
  - {name: Alex, battlefield: [Child of Night, Hill Giant]}
  - {name: Bianca}
steps:
  - {attack: {Child of Night: Bianca, Hill Giant: Bianca}, by: Alex}
  - advance: main-2
  - expect: {players: {Alex: {life: 22}, Bianca: {life: 15}}}
