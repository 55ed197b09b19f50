format: 1
id: chosen-name-must-be-a-card
title: A token's name can't be chosen as a card name
rules:
  2026-04: ["201.4"]
players:
  - name: Alex
    hand: [Sorcerous Spyglass]
    battlefield: [2 Plains]
  - name: Bianca
    battlefield: [Prodigal Sorcerer]
steps:
  - {cast: Sorcerous Spyglass, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, name: Soldier Token, refused: true}
      - {by: Alex, name: Prodigal Sorcerer}
  - {activate: Prodigal Sorcerer, by: Bianca, targets: [Alex], no_control: Its name was chosen, refused: true}
