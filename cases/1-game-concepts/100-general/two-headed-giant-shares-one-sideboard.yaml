format: 1
id: two-headed-giant-shares-one-sideboard
title: A Two-Headed Giant team builds from one pool, and what neither deck uses is its one sideboard
rules:
  2010-07: ["100.4c"]
  2026-04: ["100.4c"]
notes: >-
  Bianca's deck uses two of the three Shocks that Alex opened. The third and her unused Fog are left,
  and both teammates may look at them.
game:
  step: pregame
  decks: limited
  variant: two-headed-giant
  teams: [[Alex, Bianca], [Carissa, Dana]]
players:
  - name: Alex
    pool: [3 Shock, 40 Forest]
    library: [40 Forest]
  - name: Bianca
    pool: [Fog, 38 Mountain]
    library: [2 Shock, 38 Mountain]
  - name: Carissa
    pool: [40 Island]
    library: [40 Island]
  - name: Dana
    pool: [40 Swamp]
    library: [40 Swamp]
steps:
  - expect:
      players:
        Bianca: {deck_legal: true}
      count:
        - {zone: sideboard, is: 2}
        - {zone: sideboard, name: Shock, visible_to: [Alex, Bianca], is: 1}
        - {zone: sideboard, name: Fog, visible_to: [Alex, Bianca], is: 1}
