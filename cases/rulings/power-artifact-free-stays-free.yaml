format: 1
id: power-artifact-free-stays-free
title: Power Artifact does not raise an ability without a mana cost to one mana
rules:
  2026-04: ["601.2f"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Power%20Artifact
notes: From the ruling of 2004-10-04 on Power Artifact.
players:
  - name: Alex
    battlefield: [Tormod's Crypt, {card: Power Artifact, attached_to: Tormod's Crypt}]
  - name: Bianca
    graveyard: [Grizzly Bears]
steps:
  - {activate: Tormod's Crypt, by: Alex, targets: [Bianca]}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {zone: exile}}}}
