format: 1
id: swift-kick-needs-both-targets
title: Swift Kick can't be cast without a creature on each side as targets
rules:
  2026-04: ["601.2c"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Swift%20Kick
notes: From the ruling of 2014-09-20 on Swift Kick.
players:
  - name: Alex
    hand: [Swift Kick]
    battlefield: [4 Mountain, Grizzly Bears, Eager Cadet]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {cast: Swift Kick, by: Alex, targets: [Grizzly Bears], refused: true}
  - {cast: Swift Kick, by: Alex, targets: [Grizzly Bears, Eager Cadet], refused: true}
  - {cast: Swift Kick, by: Alex, targets: [Grizzly Bears, Hill Giant]}
  - {resolve: all}
  - {expect: {cards: {Hill Giant: {zone: graveyard}}}}
