format: 1
id: delayed-trigger-waits-for-its-time
title: "Flickerwisp's return waits for the end step, where it goes on the stack for Flickerwisp's controller"
rules:
  2026-04: ["603.7", "603.7e", "610.2"]
players:
  - name: Alex
    hand: [Flickerwisp]
    battlefield: [3 Plains]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Flickerwisp, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears]}]}
  - advance: end
  - expect:
      cards:
        Grizzly Bears: {zone: exile}
      count: [{zone: stack, ability: Flickerwisp, controller: Alex, is: 1}]
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield, controller: Bianca}}}
