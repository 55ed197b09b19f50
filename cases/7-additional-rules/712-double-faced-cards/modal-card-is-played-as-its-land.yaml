format: 1
id: modal-card-is-played-as-its-land
title: A modal card played as a land enters with that face up
rules:
  2026-04: ["712.12"]
players:
  - name: Alex
    hand: [Akoum Warrior]
  - name: Bianca
steps:
  - {play: Akoum Warrior, by: Alex, face: Akoum Teeth}
  - expect:
      cards:
        Akoum Warrior: {zone: battlefield, name: Akoum Teeth, types: [Land], tapped: true}
