format: 1
id: baird-need-not-pay-to-attack
title: A creature that must attack can stay home when Baird, Steward of Argive puts a price on attacking
rules:
  2026-04: ["508.1d"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Baird%2C%20Steward%20of%20Argive
notes: From the ruling of 2018-04-27 on Baird, Steward of Argive.
players:
  - name: Alex
    battlefield: [Juggernaut, Mountain]
  - name: Bianca
    battlefield: ['Baird, Steward of Argive']
branches:
  - name: unpaid
    steps:
      - {attack: {}, by: Alex}
      - {advance: main-2}
      - {expect: {cards: {Juggernaut: {tapped: false}, Mountain: {tapped: false}}, players: {Bianca: {life: 20}}}}
  - name: paid
    steps:
      - {attack: {Juggernaut: Bianca}, by: Alex, pay: [Mountain]}
      - {advance: main-2}
      - {expect: {cards: {Mountain: {tapped: true}}, players: {Bianca: {life: 15}}}}
