format: 1
id: kheru-spellsnatcher-x-must-be-zero
title: A card cast for free through Kheru Spellsnatcher must have an X of 0
rules:
  2026-04: ["107.3b"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Kheru%20Spellsnatcher
notes: From the ruling of 2014-09-20 on Kheru Spellsnatcher.
players:
  - name: Alex
    hand: [Blaze]
    battlefield: [2 Mountain]
  - name: Bianca
    battlefield: [{card: Kheru Spellsnatcher, face_down: true}, 8 Island]
steps:
  - {cast: Blaze, by: Alex, targets: [Bianca], x: 1}
  - {special: Kheru Spellsnatcher, by: Bianca, choices: [{by: Bianca, pick: [Blaze], if_asked: true}]}
  - {resolve: all}
  - {advance: {turn: Bianca, step: main-1}}
  - {cast: Blaze, by: Bianca, targets: [Alex], x: 1, refused: true}
  - {cast: Blaze, by: Bianca, targets: [Alex], x: 0}
  - {resolve: all}
  - {expect: {players: {Alex: {life: 20}}, cards: {Blaze: {zone: graveyard}}}}
