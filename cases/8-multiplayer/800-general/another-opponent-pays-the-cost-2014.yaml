format: 1
id: another-opponent-pays-the-cost-2014
title: In 2014 another opponent can pay for a player who has left, and stop the draw
rules:
  2014-07: ["800.4f"]
contested: >-
  The rule hands over the choice and does not say whose mana pays. This case takes it to be the mana
  of the player who now chooses.
notes: >-
  Carissa is the only opponent left, so the decision is hers. Today the cost goes unpaid and Alex
  draws.
players:
  - {name: Alex, battlefield: [Rhystic Study]}
  - {name: Bianca, hand: [Fog], battlefield: [Forest]}
  - {name: Carissa, battlefield: [Island]}
steps:
  - cast: Fog
    by: Bianca
  - concede: Bianca
  - resolve: all
    choices:
      - {by: Carissa, accept: true}
      - {by: Alex, accept: true, if_asked: true}
  - expect:
      players:
        Alex: {hand: 0}
      cards:
        Island: {tapped: true}
