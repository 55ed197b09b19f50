format: 1
id: paying-life-for-an-effect
title: A player at 2 life can pay Godless Shrine's 2 life
rules:
  2008-10: ["215.4"]
  2026-04: ["119.4"]
notes: >-
  Platinum Angel keeps Alex in the game at 0.
players:
  - name: Alex
    life: 2
    hand: [Godless Shrine]
    battlefield: [Platinum Angel]
  - name: Bianca
steps:
  - play: Godless Shrine
    by: Alex
    choices:
      - {by: Alex, accept: true}
  - expect:
      players:
        Alex: {life: 0}
      cards:
        Godless Shrine: {zone: battlefield, tapped: false}
