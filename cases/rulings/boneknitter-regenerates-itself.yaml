format: 1
id: boneknitter-regenerates-itself
title: Boneknitter can be the target of its own regeneration
rules:
  2026-04: ["701.19a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Boneknitter
notes: From the ruling of 2004-10-04 on Boneknitter.
players:
  - name: Alex
    battlefield: [Boneknitter, 2 Swamp]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
steps:
  - {activate: Boneknitter, by: Alex, targets: [Boneknitter]}
  - {resolve: all}
  - {cast: Shock, by: Bianca, targets: [Boneknitter]}
  - {resolve: all}
  - {expect: {cards: {Boneknitter: {zone: battlefield, tapped: true, damage: 0}}}}
