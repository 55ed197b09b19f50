format: 1
id: mulldrifter-not-cast-not-sacrificed
title: Mulldrifter put onto the battlefield by Zombify stays
rules:
  2026-04: ["702.74a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Mulldrifter
notes: From the ruling of 2018-07-13 on Mulldrifter.
players:
  - name: Alex
    hand: [Zombify]
    battlefield: [4 Swamp]
    graveyard: [Mulldrifter]
  - name: Bianca
steps:
  - {cast: Zombify, by: Alex, targets: [Mulldrifter]}
  - {resolve: all}
  - {expect: {cards: {Mulldrifter: {zone: battlefield}}, players: {Alex: {hand: 2}}}}
