format: 1
id: ancestral-vision-colour-indicator
title: Changing the word blue leaves Ancestral Vision blue, while Blind Seer makes it black
rules:
  2026-04: ["204.2", "612.2"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Ancestral%20Vision
notes: From the ruling of 2013-06-07 on Ancestral Vision.
players:
  - name: Alex
    hand: [Ancestral Vision, Crystal Spray]
    battlefield: [Omniscience, Blind Seer, 2 Island]
  - name: Bianca
steps:
  - {cast: Ancestral Vision, by: Alex, targets: [Alex], using: alternative}
branches:
  - name: text change
    steps:
      - {cast: Crystal Spray, by: Alex, targets: [Ancestral Vision], using: alternative}
      - {resolve: top, choices: [{by: Alex, name: blue}, {by: Alex, color: red}]}
      - {expect: {cards: {Ancestral Vision: {colors: [blue]}}}}
  - name: colour change
    steps:
      - {activate: Blind Seer, by: Alex, targets: [Ancestral Vision]}
      - {resolve: top, choices: [{by: Alex, color: black}]}
      - {expect: {cards: {Ancestral Vision: {colors: [black]}}}}
