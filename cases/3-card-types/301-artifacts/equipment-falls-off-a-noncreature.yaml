format: 1
id: equipment-falls-off-a-noncreature
title: Equipment becomes unattached when its land stops being a creature, and stays on the battlefield
rules:
  2026-04: ["301.5", "301.5c"]
players:
  - name: Alex
    battlefield: [Mutavault, Bonesplitter, 2 Plains]
  - name: Bianca
steps:
  - {activate: Mutavault, by: Alex, pay: [1 Plains]}
  - resolve: all
  - {activate: Bonesplitter, by: Alex, targets: [Mutavault], pay: [1 Plains]}
  - resolve: all
  - expect:
      cards: {Bonesplitter: {attached_to: Mutavault}}
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      cards: {Bonesplitter: {attached_to: none, zone: battlefield}}
