format: 1
id: blazing-torch-source-and-targeter
title: The creature does the targeting for Blazing Torch, while the Equipment deals the damage
rules:
  2026-04: ["702.16b", "702.16e"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Blazing%20Torch
notes: From the ruling of 2009-10-01 on Blazing Torch.
players:
  - name: Alex
    battlefield: [Hill Giant, {card: Blazing Torch, attached_to: Hill Giant}]
  - name: Bianca
    battlefield: [Kor Firewalker, Tel-Jilad Chosen]
steps:
  - {activate: Hill Giant, by: Alex, targets: [Kor Firewalker], refused: true, shows: ["702.16b"]}
  - {activate: Hill Giant, by: Alex, targets: [Tel-Jilad Chosen]}
  - {resolve: all}
  - {expect: {cards: {Tel-Jilad Chosen: {zone: battlefield, damage: 0}, Blazing Torch: {zone: graveyard}}}, shows: []}
