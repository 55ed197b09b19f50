format: 1
id: last-known-hand-size
title: An effect follows a player's hand while she plays, and keeps its last size once she leaves
rules:
  2014-07: ["800.4g"]
  2026-04: ["800.4i"]
  2026-06: ["800.4i"]
notes: >-
  Nyxathid is a 7/7 less one for each card that Bianca holds. Her cards leave with her, but it goes on
  counting the two that she had just before.
contested: >-
  The rule has an effect use what was last known of a player who has left. But the rulings on Nyxathid
  and Sewer Nemesis say that their static abilities then count nothing, which makes Nyxathid a 7/7.
players:
  - {name: Alex, hand: [Nyxathid], battlefield: [3 Swamp]}
  - {name: Bianca, hand: [Shock, 2 Forest], battlefield: [Mountain]}
  - name: Carissa
steps:
  - cast: Nyxathid
    by: Alex
  - resolve: all
    choices:
      - {by: Alex, pick: [Bianca]}
  - expect:
      cards:
        Nyxathid: {power: 4, toughness: 4}
  - cast: Shock
    by: Bianca
    targets: [Carissa]
  - resolve: all
  - expect:
      cards:
        Nyxathid: {power: 5, toughness: 5}
  - concede: Bianca
  - expect:
      cards:
        Nyxathid: {power: 5, toughness: 5}
