format: 1
id: manifested-card-gets-what-follows
title: The rest of a spell finds the creature that it has just manifested
rules:
  2026-04: ["701.40a"]
players:
  - name: Alex
    hand: [Fierce Invocation]
    battlefield: [5 Mountain]
    library: [Shock, Forest]
  - name: Bianca
steps:
  - {cast: Fierce Invocation, by: Alex}
  - resolve: all
  - expect: {cards: {Shock: {zone: battlefield, face_down: true, power: 4, toughness: 4}}}
