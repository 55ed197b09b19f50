format: 1
id: delayed-trigger-waits-for-its-time
title: Astral Slide's return waits for the end step, where it goes on the stack for the Slide's controller
rules:
  2026-04: ["603.7", "603.7e", "610.2"]
players:
  - name: Alex
    hand: [Secluded Steppe]
    battlefield: [Astral Slide, Plains]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {activate: Secluded Steppe, by: Alex, ability: cycling, choices: [{by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - {resolve: all, choices: [{by: Alex, accept: true}]}
  - advance: end
  - expect:
      cards:
        Grizzly Bears: {zone: exile}
      count: [{zone: stack, ability: Astral Slide, controller: Alex, is: 1}]
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield, controller: Bianca}}}
