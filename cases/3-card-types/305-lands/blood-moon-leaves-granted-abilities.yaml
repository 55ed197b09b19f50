format: 1
id: blood-moon-leaves-granted-abilities
title: A land that Blood Moon turns into a Mountain keeps the ability that Squirrel Nest gave it
rules:
  2008-10: ["212.6h"]
  2026-04: ["305.7"]
notes: >-
  Blood Moon is the younger effect, so an engine that treats it as removing every ability loses the
  Nest's.
players:
  - name: Alex
    hand: [Blood Moon]
    battlefield: [3 Mountain]
  - name: Bianca
    battlefield: [Savannah, {card: Squirrel Nest, attached_to: Savannah}]
steps:
  - cast: Blood Moon
    by: Alex
  - resolve: all
  - activate: Savannah
    by: Bianca
  - resolve: all
  - expect:
      cards:
        Savannah: {subtypes: [Mountain]}
      count:
        - {token: Squirrel, controller: Bianca, is: 1}
