format: 1
id: aven-mindcensor-hides-the-rest
title: Under Aven Mindcensor, a searcher sees only the top four cards
rules:
  2026-04: ["701.23f"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Aven%20Mindcensor
notes: A ruling on Aven Mindcensor says that the rest of the library can't be looked at.
players:
  - {name: Alex, hand: [Demonic Tutor], battlefield: [2 Swamp], library: [Grizzly Bears, Hill Giant, Shock, Lightning Bolt, Serra Angel]}
  - {name: Bianca, battlefield: [Aven Mindcensor]}
steps:
  - {cast: Demonic Tutor, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Lightning Bolt], offered: [Grizzly Bears, Hill Giant, Shock, Lightning Bolt], expect: {cards: {Serra Angel: {visible_to: []}, Shock: {visible_to: [Alex]}}}}]}
  - {expect: {cards: {Lightning Bolt: {zone: hand}}, players: {Alex: {shuffled: true}}}}
