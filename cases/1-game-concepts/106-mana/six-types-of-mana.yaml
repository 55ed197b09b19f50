format: 1
id: six-types-of-mana
title: The pool keeps five colors of mana and colorless mana apart
rules:
  2026-04: ["106.1a", "106.1b"]
players:
  - name: Alex
    battlefield: [Plains, Island, Swamp, Mountain, Forest, Wastes]
  - name: Bianca
steps:
  - {tap_for_mana: Plains, by: Alex}
  - {tap_for_mana: Island, by: Alex}
  - {tap_for_mana: Swamp, by: Alex}
  - {tap_for_mana: Mountain, by: Alex}
  - {tap_for_mana: Forest, by: Alex}
  - {tap_for_mana: Wastes, by: Alex}
  - expect: {players: {Alex: {mana: WUBRGC}}}
