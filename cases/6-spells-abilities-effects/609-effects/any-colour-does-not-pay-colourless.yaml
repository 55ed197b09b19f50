format: 1
id: any-colour-does-not-pay-colourless
title: Mana that may be spent as though it were of any colour still doesn't pay for {C}
rules:
  2026-04: ["609.4b"]
players:
  - name: Alex
    hand: [Spatial Contortion, Shock]
    battlefield: [{card: Chromatic Orrery, tapped: true}, 2 Forest, Wastes]
  - {name: Bianca, battlefield: [Hill Giant]}
branches:
  - name: colour
    steps:
      - {cast: Shock, by: Alex, targets: [Bianca], pay: [1 Forest]}
      - resolve: all
      - expect: {players: {Bianca: {life: 18}}}
  - name: colourless
    steps:
      - {cast: Spatial Contortion, by: Alex, targets: [Hill Giant], pay: [2 Forest], refused: true}
      - {cast: Spatial Contortion, by: Alex, targets: [Hill Giant], pay: [1 Forest, Wastes]}
