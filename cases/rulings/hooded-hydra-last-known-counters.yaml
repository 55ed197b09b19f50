format: 1
id: hooded-hydra-last-known-counters
title: Hooded Hydra leaves a Snake for each counter that it had as it died
rules:
  2026-04: ["608.2h", "603.10a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Hooded%20Hydra
notes: From the ruling of 2014-09-20 on Hooded Hydra.
players:
  - name: Alex
    hand: [Murder]
    battlefield: [3 Swamp, {card: Hooded Hydra, counters: {+1/+1: 3}}]
  - name: Bianca
steps:
  - {cast: Murder, by: Alex, targets: [Hooded Hydra]}
  - {resolve: all}
  - {expect: {count: [{token: Snake, is: 3}]}}
