format: 1
id: trigger-targets-as-it-goes-on-the-stack
title: "A trigger's target is fixed when it goes on the stack, so it can be saved in response"
rules:
  2026-04: ["603.3d"]
players:
  - name: Alex
    hand: [Flametongue Kavu]
    battlefield: [4 Mountain]
  - name: Bianca
    hand: [Unsummon]
    battlefield: [Grizzly Bears, Hill Giant, Island]
steps:
  - {cast: Flametongue Kavu, by: Alex}
  - {resolve: top, choices: [{by: Alex, pick: [Hill Giant]}]}
  - {cast: Unsummon, by: Bianca, targets: [Hill Giant]}
  - resolve: all
  - expect:
      cards:
        Grizzly Bears: {zone: battlefield}
        Flametongue Kavu: {zone: battlefield}
        Hill Giant: {zone: hand}
