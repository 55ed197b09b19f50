format: 1
id: counters-do-not-follow-a-zone-change
title: A creature that is bounced and cast again has no counters
rules:
  2026-04: ["122.2"]
players:
  - name: Alex
    hand: [Unsummon]
    battlefield: [Island, 2 Forest, {card: Grizzly Bears, counters: {+1/+1: 2}}]
  - name: Bianca
steps:
  - {cast: Unsummon, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Grizzly Bears, by: Alex}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 2, counters: {+1/+1: 0}}}}
