format: 1
id: chosen-name-must-be-a-card
title: A token's name can't be chosen as a card name
rules:
  2026-04: ["201.4"]
players:
  - name: Alex
    hand: [Meddling Mage]
    battlefield: [Plains, Island]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
steps:
  - {cast: Meddling Mage, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, name: Soldier Token, refused: true}
      - {by: Alex, name: Shock}
  - {cast: Shock, by: Bianca, targets: [Alex], no_control: Its name was chosen, refused: true}
