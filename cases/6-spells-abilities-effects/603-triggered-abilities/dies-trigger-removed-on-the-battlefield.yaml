format: 1
id: dies-trigger-removed-on-the-battlefield
title: A creature that had lost its abilities when it died has no dies trigger
rules:
  2026-04: ["603.10a"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain, Doomed Traveler, {card: Witness Protection, attached_to: Doomed Traveler}]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Doomed Traveler]}
  - resolve: all
  - expect: {cards: {Doomed Traveler: {zone: graveyard}}, players: {Alex: {battlefield: 1}}}
