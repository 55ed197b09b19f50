format: 1
id: dead-creatures-counters-are-put-on-another
title: When Dockworker Drone dies, another creature gets as many counters of each kind as it had
rules:
  2026-04: ["122.8"]
players:
  - name: Alex
    battlefield: [{card: Dockworker Drone, counters: {+1/+1: 2, flying: 1}}, Grizzly Bears]
  - name: Bianca
    hand: [Lightning Bolt]
    battlefield: [Mountain]
steps:
  - {cast: Lightning Bolt, by: Bianca, targets: [Dockworker Drone]}
  - resolve: all
    choices:
      - {by: Alex, pick: [Grizzly Bears], if_asked: true}
  - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 2, flying: 1}}}}
