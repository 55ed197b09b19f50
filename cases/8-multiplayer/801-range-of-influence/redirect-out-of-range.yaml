format: 1
id: redirect-out-of-range
title: Damage redirected beyond the range of the spell that deals it is lost
rules:
  2014-07: ["801.13a"]
  2026-04: ["801.13a"]
examples: [redirect-out-of-range]
notes: >-
  Captain's Maneuver moves 3 of Lava Axe's 5 damage. Rob can target Carissa, but the Axe is Alex's and
  cannot affect her. Rob takes the other 2 either way.
game: {range: 1}
players:
  - {name: Alex, hand: [Lava Axe], battlefield: [5 Mountain]}
  - name: Dana
  - name: Eli
  - name: Fay
  - name: Carissa
  - name: Rob
    hand: [Captain's Maneuver]
    battlefield: [3 Mountain, 2 Plains]
steps:
  - cast: Lava Axe
    by: Alex
    targets: [Rob]
branches:
  - name: to-carissa
    steps:
      - cast: Captain's Maneuver
        by: Rob
        x: 3
        targets: [Rob, Carissa]
      - resolve: all
      - expect:
          players:
            Rob: {life: 18}
            Carissa: {life: 20}
  - name: to-alex
    steps:
      - cast: Captain's Maneuver
        by: Rob
        x: 3
        targets: [Rob, Alex]
      - resolve: all
      - expect:
          players:
            Rob: {life: 18}
            Alex: {life: 17}
