format: 1
id: doubling-season-enters-with-double
title: With Doubling Season Triskelion enters with six counters
rules:
  2026-04: ["614.16", "122.6"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Doubling%20Season
notes: From the ruling of 2005-10-01 on Doubling Season.
players:
  - name: Alex
    hand: [Triskelion]
    battlefield: [Doubling Season, 6 Forest]
  - name: Bianca
steps:
  - {cast: Triskelion, by: Alex}
  - {resolve: all}
  - {expect: {cards: {Triskelion: {counters: {+1/+1: 6}}}}}
