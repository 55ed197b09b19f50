format: 1
id: reflexive-trigger-for-cards-exiled-this-way
title: Augusta's reflexive trigger counts the nonland cards that were just exiled
rules:
  2026-04: ["603.12"]
players:
  - name: Alex
    battlefield: ["Augusta, Order Returned"]
    graveyard: [Shock]
  - name: Bianca
    graveyard: [Forest]
steps:
  - {attack: {"Augusta, Order Returned": Bianca}, by: Alex}
  - resolve: all
  - expect: {cards: {"Augusta, Order Returned": {counters: {+1/+1: 1}}, Shock: {zone: exile}, Forest: {zone: exile}}}
