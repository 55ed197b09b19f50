format: 1
id: affectionate-indrik-fight-chosen-on-resolution
title: Affectionate Indrik targets at once but decides on the fight as the trigger resolves
rules:
  2026-04: ["603.3d", "603.5"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Affectionate%20Indrik
notes: From the ruling of 2018-10-05 on Affectionate Indrik.
players:
  - name: Alex
    hand: [Affectionate Indrik]
    battlefield: [6 Forest]
  - name: Bianca
    battlefield: [Grizzly Bears, Hill Giant]
steps:
  - {cast: Affectionate Indrik, by: Alex}
  - {resolve: top, choices: [{by: Alex, pick: [Grizzly Bears]}], shows: ["603.5"]}
  - {expect: {game: {stack: 1}}}
branches:
  - name: fights
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true}]}
      - {expect: {cards: {Grizzly Bears: {zone: graveyard}, Affectionate Indrik: {damage: 2}}}}
  - name: declines
    steps:
      - {resolve: all, choices: [{by: Alex, accept: false}]}
      - {expect: {cards: {Grizzly Bears: {zone: battlefield}, Affectionate Indrik: {damage: 0}}}}
