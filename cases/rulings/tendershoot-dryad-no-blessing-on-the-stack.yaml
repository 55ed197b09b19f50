format: 1
id: tendershoot-dryad-no-blessing-on-the-stack
title: Killing a permanent in response to Tendershoot Dryad can deny the city's blessing
rules:
  2026-04: ["702.131b"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Tendershoot%20Dryad
notes: From the ruling of 2018-01-19 on Tendershoot Dryad.
players:
  - name: Alex
    hand: [Tendershoot Dryad]
    battlefield: [7 Forest, Grizzly Bears, {token: Saproling, power: 1, toughness: 1}]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
steps:
  - {cast: Tendershoot Dryad, by: Alex}
branches:
  - name: response
    steps:
      - {cast: Shock, by: Bianca, targets: [Grizzly Bears]}
      - {resolve: all}
      - {expect: {count: [{token: Saproling, power: 1, is: 1}]}}
  - name: none
    steps:
      - {resolve: all}
      - {expect: {count: [{token: Saproling, power: 3, is: 1}]}}
