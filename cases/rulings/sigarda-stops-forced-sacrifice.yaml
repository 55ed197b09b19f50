format: 1
id: sigarda-stops-forced-sacrifice
title: An opponent's edict does nothing to the controller of Sigarda, Host of Herons
rules:
  2026-04: ["101.2"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Sigarda%2C%20Host%20of%20Herons
notes: From the ruling of 2012-05-01 on Sigarda, Host of Herons.
players:
  - name: Alex
    hand: [Diabolic Edict]
    battlefield: [2 Swamp]
  - name: Bianca
    battlefield: ['Sigarda, Host of Herons', Grizzly Bears]
steps:
  - {cast: Diabolic Edict, by: Alex, targets: [Bianca]}
  - {resolve: all, choices: [{by: Bianca, pick: [Grizzly Bears], if_asked: true}]}
  - {expect: {cards: {'Sigarda, Host of Herons': {zone: battlefield}, Grizzly Bears: {zone: battlefield}, Diabolic Edict: {zone: graveyard}}}}
