format: 1
id: mimic-vat-keeps-the-newest-card
title: Mimic Vat keeps the card that it has just exiled, and gives back the earlier one
rules:
  2026-04: ["607.2a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Mimic%20Vat
notes: A ruling on Mimic Vat says that it triggers for any graveyard. The other cards are those exiled before this one.
players:
  - {name: Alex, hand: [Shock, Lightning Bolt], battlefield: [5 Mountain, Mimic Vat]}
  - {name: Bianca, battlefield: [Grizzly Bears, Hill Giant]}
steps:
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - {expect: {cards: {Grizzly Bears: {zone: exile}}}}
  - {cast: Lightning Bolt, by: Alex, targets: [Hill Giant]}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - {expect: {cards: {Grizzly Bears: {zone: graveyard}, Hill Giant: {zone: exile}}}}
  - {activate: Mimic Vat, by: Alex}
  - {resolve: all}
  - {expect: {count: [{token: Giant, is: 1}]}}
