format: 1
id: caster-keeps-priority
title: A player who casts a spell or activates an ability gets priority again, even on another player's turn
rules:
  2026-04: ["117.3c"]
players:
  - name: Alex
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain, Prodigal Sorcerer]
branches:
  - name: spell
    steps:
      - {cast: Shock, by: Bianca, targets: [Alex]}
      - expect: {game: {priority: Bianca, stack: 1}}
  - name: ability
    steps:
      - {activate: Prodigal Sorcerer, by: Bianca, targets: [Alex]}
      - expect: {game: {priority: Bianca, stack: 1}}
