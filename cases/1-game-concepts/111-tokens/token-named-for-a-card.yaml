format: 1
id: token-named-for-a-card
title: Disa's Tarmogoyf token has the characteristics of the card Tarmogoyf
rules:
  2026-04: ["111.11"]
examples: ["111.11-1"]
players:
  - name: Alex
    battlefield: [Disa the Restless]
    graveyard: [Shock]
    exile: [Tarmogoyf]
  - name: Bianca
steps:
  - {attack: {Disa the Restless: Bianca}, by: Alex}
  - advance: end-combat
  - expect:
      count: [{token: Lhurgoyf, name: Tarmogoyf, colors: [green], power: 1, toughness: 2, mana_value: 2, is: 1}]
