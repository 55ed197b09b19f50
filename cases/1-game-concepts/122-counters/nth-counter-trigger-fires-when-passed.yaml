format: 1
id: nth-counter-trigger-fires-when-passed
title: Robot Domination triggers when it goes from two plan counters straight to four
rules:
  2026-04: ["122.7"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [{card: Robot Domination, counters: {plan: 2}}, Doubling Season, Grizzly Bears, Mountain]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Robot Domination: {zone: graveyard}}, count: [{token: Robot, is: 6}]}
