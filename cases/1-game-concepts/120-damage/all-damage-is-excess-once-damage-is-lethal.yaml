format: 1
id: all-damage-is-excess-once-damage-is-lethal
title: All of a deathtouch source's damage is excess if the creature already has lethal damage
rules:
  2026-04: ["120.4a"]
players:
  - name: Alex
    battlefield: [Pestilent Spirit, 3 Mountain]
    hand: [Flame Spill]
  - name: Bianca
    battlefield: [{card: Darksteel Myr, damage: 1}]
steps:
  - {cast: Flame Spill, by: Alex, targets: [Darksteel Myr]}
  - resolve: all
  - expect: {players: {Bianca: {life: 16}}}
