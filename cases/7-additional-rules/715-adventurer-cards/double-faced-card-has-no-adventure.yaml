format: 1
id: double-faced-card-has-no-adventure
title: "\"A card that has an Adventure\" is an adventurer card, and not any card with a second face"
rules:
  2026-04: ["715.2a"]
players:
  - name: Alex
    graveyard: [Delver of Secrets, Besotted Knight]
    battlefield: [{card: Edgewall Inn, chosen: {color: white}}, 3 Plains]
  - name: Bianca
steps:
  - {activate: Edgewall Inn, by: Alex, targets: [Delver of Secrets], refused: true}
  - {activate: Edgewall Inn, by: Alex, targets: [Besotted Knight]}
  - resolve: all
  - expect: {cards: {Besotted Knight: {zone: hand}}}
