format: 1
id: skittering-horror-goes-before-the-creature
title: Skittering Horror is sacrificed while the creature spell is still on the stack
rules:
  2026-04: ["603.3", "601.2i"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Skittering%20Horror
notes: From the ruling of 2004-10-04 on Skittering Horror.
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: [Skittering Horror, 2 Forest]
  - name: Bianca
steps:
  - {cast: Grizzly Bears, by: Alex}
  - {resolve: top}
  - {expect: {cards: {Skittering Horror: {zone: graveyard}, Grizzly Bears: {zone: stack}}}}
