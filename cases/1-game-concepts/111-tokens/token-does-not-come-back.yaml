format: 1
id: token-does-not-come-back
title: A token exiled by Cloudshift does not return
rules:
  2026-04: ["111.8"]
players:
  - name: Alex
    hand: [Sprout, Cloudshift]
    battlefield: [Forest, Plains]
  - name: Bianca
steps:
  - {cast: Sprout, by: Alex}
  - resolve: all
  - expect: {count: [{token: Saproling, is: 1}]}
  - {cast: Cloudshift, by: Alex, targets: [{token: Saproling}]}
  - resolve: all
  - expect: {players: {Alex: {exile: 0}}, count: [{token: Saproling, is: 0}]}
