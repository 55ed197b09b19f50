format: 1
id: token-rules-text-can-be-changed
title: A token's protection from black can be changed to protection from red
rules:
  2008-10: ["418.6d"]
  2026-04: ["612.4"]
players:
  - name: Alex
    hand: [Cackling Counterpart, Sleight of Mind]
    battlefield: [White Knight, 4 Island]
  - name: Bianca
steps:
  - cast: Cackling Counterpart
    by: Alex
    targets: [White Knight]
  - resolve: all
  - cast: Sleight of Mind
    by: Alex
    targets: [{token: Knight}]
  - resolve: all
    choices:
      - {by: Alex, color: black}
      - {by: Alex, color: red}
  - expect:
      cards:
        White Knight: {keywords: [first strike, protection from black]}
      count:
        - {token: Knight, keywords: [first strike, protection from red], is: 1}
