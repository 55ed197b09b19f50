format: 1
id: bloodthirst-needs-damage-to-an-opponent
title: Bloodthirst needs damage to an opponent
rules:
  2026-04: ["702.54a"]
players:
  - {name: Alex, hand: [Shock, Bloodscale Prowler], battlefield: [4 Mountain]}
  - {name: Bianca}
branches:
  - name: opponent
    steps:
      - {cast: Shock, by: Alex, targets: [Bianca]}
      - resolve: all
      - {cast: Bloodscale Prowler, by: Alex}
      - resolve: all
      - expect: {cards: {Bloodscale Prowler: {power: 4}}}
  - name: self
    steps:
      - {cast: Shock, by: Alex, targets: [Alex]}
      - resolve: all
      - {cast: Bloodscale Prowler, by: Alex}
      - resolve: all
      - expect: {cards: {Bloodscale Prowler: {power: 3}}}
