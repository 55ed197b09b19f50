format: 1
id: creature-that-can-not-crew-may-saddle
title: A creature that can't crew Vehicles may still saddle a Mount
rules:
  2026-04: ["702.171a", "702.122c"]
players:
  - name: Alex
    battlefield: [Drover Grizzly, Grizzly Bears]
  - name: Bianca
    battlefield: [{card: Revoke Privileges, attached_to: Grizzly Bears}]
steps:
  - {activate: Drover Grizzly, by: Alex, choices: [{by: Alex, pick: [Grizzly Bears], if_asked: true}]}
  - expect: {cards: {Grizzly Bears: {tapped: true}}}
