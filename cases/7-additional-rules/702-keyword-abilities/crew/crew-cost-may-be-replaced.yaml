format: 1
id: crew-cost-may-be-replaced
title: Heart of Kiran is crewed by a loyalty counter or by creatures, and never needs both
rules:
  2026-04: ["702.122a"]
notes: The loyalty counter is an alternative cost of the one crew ability, and no second ability.
players:
  - name: Alex
    battlefield: [Heart of Kiran, {card: Jace Beleren, as: jace}, Hill Giant]
  - name: Bianca
branches:
  - name: by loyalty
    steps:
      - {activate: Heart of Kiran, by: Alex, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [jace], if_asked: true}]}
      - resolve: all
      - expect: {cards: {Heart of Kiran: {types: [Artifact, Creature]}, jace: {loyalty: 2}, Hill Giant: {tapped: false}}}
  - name: by a creature
    steps:
      - {activate: Heart of Kiran, by: Alex, choices: [{by: Alex, accept: false, if_asked: true}, {by: Alex, pick: [Hill Giant], if_asked: true}]}
      - resolve: all
      - expect: {cards: {Heart of Kiran: {types: [Artifact, Creature]}, jace: {loyalty: 3}, Hill Giant: {tapped: true}}}
