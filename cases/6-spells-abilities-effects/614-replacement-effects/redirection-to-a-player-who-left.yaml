format: 1
id: redirection-to-a-player-who-left
title: Damage is not redirected to a player who has left the game
rules:
  2026-04: ["614.9"]
players:
  - name: Alex
    hand: [Captain's Maneuver]
    battlefield: [3 Mountain, 2 Plains]
  - name: Bianca
    hand: [Lightning Bolt]
    battlefield: [Mountain]
  - name: Carissa
steps:
  - cast: Captain's Maneuver
    by: Alex
    targets: [Alex, Carissa]
    x: 3
  - resolve: all
  - cast: Lightning Bolt
    by: Bianca
    targets: [Alex]
branches:
  - name: stays
    steps:
      - resolve: all
      - expect:
          players:
            Alex: {life: 20}
            Carissa: {life: 17}
  - name: leaves
    steps:
      - concede: Carissa
      - resolve: all
      - expect:
          players:
            Alex: {life: 17}
