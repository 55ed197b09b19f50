format: 1
id: deadly-allure-needs-one-blocker
title: The target of Deadly Allure must get a blocker, and one is enough
rules:
  2026-04: ["509.1c"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Deadly%20Allure
notes: From the ruling of 2011-01-22 on Deadly Allure.
players:
  - name: Alex
    hand: [Deadly Allure]
    battlefield: [Swamp, Grizzly Bears]
  - name: Bianca
    battlefield: [Hill Giant, Craw Wurm]
steps:
  - {cast: Deadly Allure, by: Alex, targets: [Grizzly Bears]}
  - {resolve: all}
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - {block: {}, by: Bianca, refused: true}
  - {block: {Hill Giant: Grizzly Bears}, by: Bianca}
  - {advance: end-combat}
  - {expect: {cards: {Hill Giant: {zone: graveyard}, Craw Wurm: {zone: battlefield}}}}
