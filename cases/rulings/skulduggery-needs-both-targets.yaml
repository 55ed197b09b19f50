format: 1
id: skulduggery-needs-both-targets
title: Skulduggery can't be cast without a creature on each side as targets
rules:
  2026-04: ["601.2c"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Skulduggery
notes: From the ruling of 2017-09-29 on Skulduggery.
players:
  - name: Alex
    hand: [Skulduggery]
    battlefield: [Swamp, Grizzly Bears, Eager Cadet]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {cast: Skulduggery, by: Alex, targets: [Grizzly Bears], refused: true}
  - {cast: Skulduggery, by: Alex, targets: [Grizzly Bears, Eager Cadet], refused: true}
  - {cast: Skulduggery, by: Alex, targets: [Grizzly Bears, Hill Giant]}
  - {resolve: all}
  - {expect: {cards: {Grizzly Bears: {power: 3, toughness: 3}, Hill Giant: {power: 2, toughness: 2}}}}
