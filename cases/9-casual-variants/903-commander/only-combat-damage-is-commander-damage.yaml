format: 1
id: only-combat-damage-is-commander-damage
title: Damage from a commander's ability doesn't count towards 21
rules:
  2026-04: ["903.10a"]
game: {variant: commander}
players:
  - name: Alex
    battlefield: [{card: 'Kamahl, Pit Fighter', as: kamahl, commander: true}]
  - name: Bianca
    commander_damage: {kamahl: 20}
steps:
  - {activate: kamahl, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      players: {Bianca: {status: playing, life: 37}}
