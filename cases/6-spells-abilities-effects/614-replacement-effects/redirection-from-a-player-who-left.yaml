format: 1
id: redirection-from-a-player-who-left
title: Damage is not redirected from a player who has left the game
rules:
  2026-04: ["614.9"]
notes: >-
  Furnace of Rath gives Carissa two effects to order, and so a moment in which to concede while the damage
  is on its way. If the order is then asked of the next player, that is Alex, and it makes no difference.
players:
  - name: Alex
    hand: [Lightning Bolt]
    battlefield: [Furnace of Rath, Mountain]
  - name: Bianca
    hand: [Captain's Maneuver]
    battlefield: [3 Mountain, 2 Plains]
  - name: Carissa
steps:
  - cast: Lightning Bolt
    by: Alex
    targets: [Carissa]
  - cast: Captain's Maneuver
    by: Bianca
    x: 3
    targets: [Carissa, Alex]
branches:
  - name: stays
    steps:
      - resolve: all
        choices:
          - {by: Carissa, first: Captain's Maneuver}
      - expect:
          players:
            Alex: {life: 14}
            Carissa: {life: 20}
  - name: leaves
    steps:
      - resolve: all
        choices:
          - {by: Carissa, concede: Carissa}
          - {by: Alex, first: Captain's Maneuver, if_asked: true}
      - expect:
          players:
            Alex: {life: 20}
            Carissa: {status: lost}
