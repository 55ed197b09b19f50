format: 1
id: flamewake-phoenix-need-not-pay-to-attack
title: Flamewake Phoenix need not attack when attacking has a cost
rules:
  2026-04: ["508.1d"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Flamewake%20Phoenix
notes: From the ruling of 2014-11-24 on Flamewake Phoenix.
players:
  - name: Alex
    battlefield: [Flamewake Phoenix, 2 Mountain]
  - name: Bianca
    battlefield: [Propaganda]
branches:
  - name: unpaid
    steps:
      - {attack: {}, by: Alex}
      - {advance: main-2}
      - {expect: {cards: {Flamewake Phoenix: {tapped: false}}, players: {Bianca: {life: 20}}}}
  - name: paid
    steps:
      - {attack: {Flamewake Phoenix: Bianca}, by: Alex, pay: [2 Mountain]}
      - {advance: main-2}
      - {expect: {players: {Bianca: {life: 18}}}}
