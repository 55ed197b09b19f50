format: 1
id: steel-hellkite-token-has-mana-value-zero
title: Steel Hellkite with X of 0 destroys an ordinary token
rules:
  2026-04: ["202.3a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Steel%20Hellkite
notes: From the ruling of 2011-01-01 on Steel Hellkite.
players:
  - name: Alex
    battlefield: [Steel Hellkite]
  - name: Bianca
    battlefield: [{token: Soldier, power: 1, toughness: 1}, Grizzly Bears]
steps:
  - {attack: {Steel Hellkite: Bianca}, by: Alex}
  - {advance: main-2}
  - {activate: Steel Hellkite, by: Alex, ability: Destroy, x: 0}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {zone: battlefield}}, count: [{token: Soldier, is: 0}]}}
