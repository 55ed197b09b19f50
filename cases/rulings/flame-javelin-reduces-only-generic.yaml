format: 1
id: flame-javelin-reduces-only-generic
title: A generic discount helps Flame Javelin only if some of it is paid as generic mana
rules:
  2026-04: ["601.2b", "601.2f"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Flame%20Javelin
notes: From the ruling of 2008-05-01 on Flame Javelin.
players:
  - name: Alex
    hand: [Flame Javelin]
    battlefield: [Ruby Medallion, 2 Mountain, Forest]
  - name: Bianca
branches:
  - name: all red
    steps:
      - {cast: Flame Javelin, by: Alex, targets: [Bianca], pay: [2 Mountain], refused: true}
  - name: one generic
    steps:
      - {cast: Flame Javelin, by: Alex, targets: [Bianca], pay: [2 Mountain, Forest]}
      - {resolve: all}
      - {expect: {players: {Bianca: {life: 16}}}}
