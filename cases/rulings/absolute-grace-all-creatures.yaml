format: 1
id: absolute-grace-all-creatures
title: Absolute Grace protects the opponent's creatures too
rules:
  2026-04: ["702.16b"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Absolute%20Grace
notes: From the ruling of 2004-10-04 on Absolute Grace.
players:
  - name: Alex
    hand: [Disfigure]
    battlefield: [Absolute Grace, Swamp]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - expect: {cards: {Grizzly Bears: {keywords: [protection from black]}}}
    shows: []
  - {cast: Disfigure, by: Alex, targets: [Grizzly Bears], no_control: Every creature has the protection., refused: true}
