format: 1
id: crew-needs-enough-power-among-those-chosen
title: The creatures that are tapped to crew must have enough power themselves, whatever else could be tapped
rules:
  2026-04: ["702.122a"]
players:
  - name: Alex
    battlefield: [Cultivator's Caravan, Grizzly Bears, Savannah Lions, Hill Giant]
  - name: Bianca
steps:
  - {activate: Cultivator's Caravan, by: Alex, ability: crew, choices: [{by: Alex, pick: [Grizzly Bears], refused: true}, {by: Alex, pick: [Grizzly Bears, Savannah Lions]}]}
  - resolve: all
  - expect: {cards: {Cultivator's Caravan: {types: [Artifact, Creature]}, Savannah Lions: {tapped: true}, Hill Giant: {tapped: false}}}
