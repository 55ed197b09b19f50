format: 1
id: planar-controller-leaves
title: When the planar controller leaves, the next player who is staying takes over the plane
rules:
  2014-07: ["800.4k"]
  2026-04: ["800.4p"]
notes: >-
  Krosa is Dana's card, and Alex controls it because it is his turn. It changes hands before he
  leaves, so it is not exiled as something he still controls. Syphon Soul takes Alex and Bianca out
  together, and then Bianca is passed over.
game: {variant: planechase}
players:
  - {name: Alex, life: 2}
  - {name: Bianca, life: 2}
  - name: Carissa
  - name: Dana
    hand: [Syphon Soul]
    battlefield: [Vedalken Orrery, 3 Swamp]
    command: [Krosa]
setup:
  - expect:
      cards:
        Krosa: {controller: Alex}
branches:
  - name: alone
    steps:
      - concede: Alex
      - expect:
          cards:
            Krosa: {zone: command, controller: Bianca}
  - name: with-the-next-player
    steps:
      - cast: Syphon Soul
        by: Dana
      - resolve: all
      - expect:
          cards:
            Krosa: {zone: command, controller: Carissa}
