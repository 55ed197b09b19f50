format: 1
id: adapt-needs-no-counters
title: Adapt does nothing to a creature that has a +1/+1 counter
rules:
  2026-04: ["701.46a"]
players:
  - {name: Alex, graveyard: [Hill Giant], battlefield: [Evolution Witness, 4 Forest]}
  - {name: Bianca}
steps:
  - {activate: Evolution Witness, by: Alex}
  - {activate: Evolution Witness, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant], if_asked: true}]}
  - expect: {cards: {Evolution Witness: {power: 4}, Hill Giant: {zone: hand}}}
