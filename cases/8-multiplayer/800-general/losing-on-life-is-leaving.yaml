format: 1
id: losing-on-life-is-leaving
title: A player who runs out of life leaves just as one who concedes does
rules:
  2014-07: ["800.4a"]
  2026-04: ["800.4a"]
notes: >-
  Bianca's Mind Control goes with her and frees the Griffin. Her Bear goes too, and Carissa's Pacifism
  is left on nothing.
players:
  - name: Alex
    hand: [Lightning Bolt]
    battlefield: [Mountain, Assault Griffin]
  - name: Bianca
    life: 3
    battlefield: [Runeclaw Bear, {card: Mind Control, attached_to: Assault Griffin}]
  - name: Carissa
    battlefield: [{card: Pacifism, attached_to: Runeclaw Bear}]
steps:
  - cast: Lightning Bolt
    by: Alex
    targets: [Bianca]
  - resolve: all
  - expect:
      cards:
        Mind Control: {zone: gone}
        Assault Griffin: {zone: battlefield, controller: Alex}
        Runeclaw Bear: {zone: gone}
        Pacifism: {zone: graveyard}
