format: 1
id: grave-betrayal-zombie-once-returned
title: A creature is a black Zombie once Grave Betrayal's delayed trigger has returned it
rules:
  2026-04: [603.7a]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Grave%20Betrayal
notes: From a ruling on Grave Betrayal.
players:
  - name: Alex
    battlefield: [Grave Betrayal, 1 Mountain]
    hand: [Shock]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {zone: graveyard, colors: [green]}}}}
  - {advance: end}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {controller: Alex, power: 3, colors: [green, black], subtypes: [Bear, Zombie]}}}}
