format: 1
id: mulldrifter-not-cast-not-sacrificed
title: Mulldrifter put onto the battlefield by Zombify stays, where an evoked one is sacrificed
rules:
  2026-04: ["702.74a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Mulldrifter
notes: From the ruling of 2018-07-13 on Mulldrifter.
players:
  - name: Alex
    hand: [Zombify, {card: Mulldrifter, as: evoked}]
    battlefield: [4 Swamp, 3 Island]
    graveyard: [{card: Mulldrifter, as: raised}]
  - name: Bianca
steps:
  - {cast: Zombify, by: Alex, targets: [raised], pay: [4 Swamp]}
  - {resolve: all}
  - {expect: {cards: {raised: {zone: battlefield}}, players: {Alex: {hand: 3}}}}
  - {cast: evoked, by: Alex, using: evoke}
  - resolve: all
    choices: [{by: Alex, order: [{ability: evoked, nth: 1}, {ability: evoked, nth: 2}], if_asked: true}]
  - {expect: {cards: {evoked: {zone: graveyard}, raised: {zone: battlefield}}}}
