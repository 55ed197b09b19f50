format: 1
id: naban-separate-targets
title: The extra trigger from Naban, Dean of Iteration takes a target of its own
rules:
  2026-04: ["603.2d", "603.3d"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Naban%2C%20Dean%20of%20Iteration
notes: From the ruling of 2018-04-27 on Naban, Dean of Iteration.
players:
  - name: Alex
    hand: [Aether Adept]
    battlefield: ['Naban, Dean of Iteration', 3 Island]
  - name: Bianca
    battlefield: [Grizzly Bears, Hill Giant]
steps:
  - {cast: Aether Adept, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears]}, {by: Alex, pick: [Hill Giant]}]}
  - {expect: {cards: {Grizzly Bears: {zone: hand}, Hill Giant: {zone: hand}}}}
