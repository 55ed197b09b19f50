format: 1
id: cards-exiled-to-cast-it-stay-linked
title: Murktide Regent counts the instants exiled to pay for it and no others
rules:
  2026-04: ["607.2q"]
players:
  - name: Alex
    hand: [Murktide Regent]
    battlefield: [5 Island]
    graveyard: [Shock, Lightning Bolt]
    exile: [Giant Growth]
  - name: Bianca
steps:
  - {cast: Murktide Regent, by: Alex, pay: [5 Island, {delve: Shock}, {delve: Lightning Bolt}]}
  - resolve: all
  - expect: {cards: {Murktide Regent: {counters: {+1/+1: 2}}}}
