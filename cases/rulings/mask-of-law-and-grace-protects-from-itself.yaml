format: 1
id: mask-of-law-and-grace-protects-from-itself
title: Mask of Law and Grace changed to protect from white falls off
rules:
  2026-04: ["702.16c", "612.1"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Mask%20of%20Law%20and%20Grace
notes: From the ruling of 2004-10-04 on Mask of Law and Grace.
players:
  - name: Alex
    hand: [Crystal Spray]
    battlefield: [3 Island, Grizzly Bears, {card: Mask of Law and Grace, attached_to: Grizzly Bears}]
  - name: Bianca
steps:
  - {cast: Crystal Spray, by: Alex, targets: [Mask of Law and Grace]}
  - {resolve: all, choices: [{by: Alex, name: black}, {by: Alex, color: white}]}
  - {expect: {cards: {Mask of Law and Grace: {zone: graveyard}}}}
