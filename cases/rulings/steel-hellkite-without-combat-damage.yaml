format: 1
id: steel-hellkite-without-combat-damage
title: Steel Hellkite may use its last ability without having dealt damage, to no effect
rules:
  2026-04: ["602.2", "609.3"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Steel%20Hellkite
notes: From the ruling of 2011-01-01 on Steel Hellkite.
players:
  - name: Alex
    battlefield: [Steel Hellkite, 2 Plains]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {activate: Steel Hellkite, by: Alex, ability: Destroy, x: 2}
  - {resolve: all}
  - expect: {count: [{subtypes: [Plains], tapped: true, is: 2}]}
  - expect: {cards: {Grizzly Bears: {zone: battlefield}}}
    shows: []
