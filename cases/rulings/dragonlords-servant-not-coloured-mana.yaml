format: 1
id: dragonlords-servant-not-coloured-mana
title: Three of Dragonlord's Servant still leave the two red mana of Furnace Whelp
rules:
  2026-04: ["118.7a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Dragonlord%27s%20Servant
notes: From the ruling of 2015-02-25 on Dragonlord's Servant.
players:
  - name: Alex
    hand: [Furnace Whelp]
    battlefield: [3 Dragonlord's Servant, 2 Mountain]
  - name: Bianca
steps:
  - {cast: Furnace Whelp, by: Alex, pay: [1 Mountain], refused: true}
  - {cast: Furnace Whelp, by: Alex, pay: [2 Mountain]}
  - {resolve: all}
  - {expect: {cards: {Furnace Whelp: {zone: battlefield}}}}
