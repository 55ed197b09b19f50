format: 1
id: warriors-honor-not-later-creatures
title: Warrior's Honor does not boost a creature that arrives afterwards
rules:
  2026-04: ["611.2c"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Warrior%27s%20Honor
notes: From the ruling of 2007-07-15 on Warrior's Honor.
players:
  - name: Alex
    hand: [Warrior's Honor, Memnite]
    battlefield: [3 Plains, Grizzly Bears]
  - name: Bianca
steps:
  - {cast: Warrior's Honor, by: Alex}
  - {resolve: all}
  - {cast: Memnite, by: Alex}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {power: 3, toughness: 3}, Memnite: {power: 1, toughness: 1}}}}
