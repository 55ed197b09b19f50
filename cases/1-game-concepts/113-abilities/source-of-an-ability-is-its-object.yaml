format: 1
id: source-of-an-ability-is-its-object
title: A Prodigal Sorcerer with lifelink is the source of its ability's damage, and gains life
rules:
  2026-04: ["113.7"]
players:
  - name: Alex
    battlefield: [Prodigal Sorcerer, {card: Lifelink, attached_to: Prodigal Sorcerer}]
  - name: Bianca
steps:
  - {activate: Prodigal Sorcerer, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Alex: {life: 21}, Bianca: {life: 19}}}
