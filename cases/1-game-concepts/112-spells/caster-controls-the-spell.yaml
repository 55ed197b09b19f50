format: 1
id: caster-controls-the-spell
title: A spell cast on another player's turn is controlled by its caster, who is its "you"
rules:
  2008-10: ["213.4"]
  2026-04: ["112.2"]
players:
  - name: Alex
  - name: Bianca
    hand: [Angel's Mercy]
    battlefield: [4 Plains]
steps:
  - cast: Angel's Mercy
    by: Bianca
  - expect:
      cards:
        Angel's Mercy: {zone: stack, controller: Bianca}
  - resolve: all
  - expect:
      players:
        Alex: {life: 20}
        Bianca: {life: 27}
