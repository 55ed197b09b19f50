format: 1
id: mindwrack-demon-counts-only-card-types
title: Supertypes and subtypes don't count towards the delirium of Mindwrack Demon
rules:
  2026-04: ["205.2a", "300.1"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Mindwrack%20Demon
notes: From the ruling of 2016-04-08 on Mindwrack Demon.
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [Mindwrack Demon, Mountain]
    graveyard: [Forest, Bonesplitter, 'Isamaru, Hound of Konda']
    hand: [Shock]
  - name: Bianca
branches:
  - name: three types
    steps:
      - {advance: {turn: Alex, step: upkeep}}
      - {resolve: all}
      - {expect: {players: {Alex: {life: 16}}}}
  - name: four types
    steps:
      - {cast: Shock, by: Alex, targets: [Bianca]}
      - {resolve: all}
      - {advance: {turn: Alex, step: upkeep}}
      - {resolve: all}
      - {expect: {players: {Alex: {life: 20}}}}
