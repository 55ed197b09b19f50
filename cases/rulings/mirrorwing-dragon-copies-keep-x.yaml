format: 1
id: mirrorwing-dragon-copies-keep-x
title: The copies that Mirrorwing Dragon causes have the X of the original
rules:
  2026-04: ["707.10", "707.10d"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Mirrorwing%20Dragon
notes: From the ruling of 2016-07-13 on Mirrorwing Dragon.
players:
  - name: Alex
    hand: [Blaze]
    battlefield: [3 Mountain, Mirrorwing Dragon, Craw Wurm]
  - name: Bianca
steps:
  - {cast: Blaze, by: Alex, targets: [Mirrorwing Dragon], x: 2}
  - {resolve: all}
  - {expect: {cards: {Mirrorwing Dragon: {damage: 2}, Craw Wurm: {damage: 2}}}}
