format: 1
id: another-opponent-decides-on-the-cost-2014
title: In 2014 another opponent decides whether to pay for a player who has left
rules:
  2014-07: ["800.4f"]
notes: >-
  The old rule hands over every choice, and whether to pay is one. Alex names Dana, who declines.
  Today neither question is asked.
players:
  - {name: Alex, battlefield: [Rhystic Study]}
  - {name: Bianca, hand: [Fog], battlefield: [2 Forest]}
  - {name: Carissa, battlefield: [Island]}
  - {name: Dana, battlefield: [Swamp]}
steps:
  - cast: Fog
    by: Bianca
  - concede: Bianca
  - resolve: all
    choices:
      - {by: Alex, pick: [Dana], offered: [Carissa, Dana]}
      - {by: Dana, accept: false}
      - {by: Alex, accept: true}
  - expect:
      players:
        Alex: {hand: 1}
