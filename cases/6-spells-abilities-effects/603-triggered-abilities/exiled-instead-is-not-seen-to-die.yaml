format: 1
id: exiled-instead-is-not-seen-to-die
title: A creature that is exiled instead of dying does not trigger Lumberknot
rules:
  2026-04: ["603.2g"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain, Lumberknot, Rest in Peace]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: exile}, Lumberknot: {counters: {+1/+1: 0}}}}
