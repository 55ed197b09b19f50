format: 1
id: only-a-commanders-combat-damage-counts
title: Commander damage is combat damage from a commander, added to what it dealt before
rules:
  2026-04: ["903.10a"]
game: {variant: commander}
players:
  - name: Alex
    battlefield: [{card: Tobias Andrion, commander: true}, Hill Giant, {card: Viridian Longbow, attached_to: Tobias Andrion}]
  - {name: Bianca, commander_damage: {Tobias Andrion: 16}}
branches:
  - name: combat
    steps:
      - {attack: {Tobias Andrion: Bianca, Hill Giant: Bianca}, by: Alex}
      - advance: main-2
      - expect: {players: {Bianca: {commander_damage: {Tobias Andrion: 20}, status: playing}}}
  - name: other damage
    steps:
      - {activate: Tobias Andrion, by: Alex, targets: [Bianca]}
      - resolve: all
      - expect: {players: {Bianca: {commander_damage: {Tobias Andrion: 16}, life: 39}}}
