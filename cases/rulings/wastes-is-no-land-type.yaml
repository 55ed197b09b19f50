format: 1
id: wastes-is-no-land-type
title: Wastes can't be named as a land type
rules:
  2026-04: ["205.3i"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Wastes
notes: From the ruling of 2016-01-22 on Wastes.
players:
  - name: Alex
    hand: [Traveler's Cloak]
    battlefield: [Wastes, 2 Island, Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Traveler's Cloak, by: Alex, targets: [Grizzly Bears]}
  - {resolve: all, choices: [{by: Alex, name: Wastes, refused: true}, {by: Alex, name: Forest}]}
  - expect: {cards: {Wastes: {subtypes: []}}}
  - expect: {cards: {Grizzly Bears: {keywords: [forestwalk]}}}
    shows: []
