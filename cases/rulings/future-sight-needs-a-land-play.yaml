format: 1
id: future-sight-needs-a-land-play
title: Future Sight allows a land from the library only while a land play is left
rules:
  2026-04: ["305.2"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Future%20Sight
notes: From the ruling of 2016-06-08 on Future Sight.
players:
  - name: Alex
    battlefield: [Future Sight]
    library: [Forest, Mountain, 2 Island]
  - name: Bianca
steps:
  - {play: Forest, by: Alex}
  - {play: Mountain, by: Alex, no_control: The Forest was played from the same place a step earlier., refused: true}
  - {expect: {cards: {Forest: {zone: battlefield}, Mountain: {zone: library}}}}
