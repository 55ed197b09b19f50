format: 1
id: flame-javelin-red-whatever-paid
title: Flame Javelin is red even when six green mana paid for it
rules:
  2026-04: ["202.2d"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Flame%20Javelin
notes: From the ruling of 2008-05-01 on Flame Javelin.
players:
  - name: Alex
    hand: [Flame Javelin]
    battlefield: [6 Forest]
  - name: Bianca
steps:
  - {cast: Flame Javelin, by: Alex, targets: [Bianca]}
  - {expect: {cards: {Flame Javelin: {zone: stack, colors: [red]}}}}
  - {resolve: all}
  - {expect: {players: {Bianca: {life: 16}}}}
